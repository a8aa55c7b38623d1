package arena

import (
	"context"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/human"
)

// personName is the player that is the coach's model of a person.
const personName = "human-model"

// person plays as the model does at the level of the game's goal.
type person struct {
	model  *human.Model
	player *human.Player
	goal   board.Tile
	// game tells a bench's games apart, so that those from one position do not all open alike.
	game uint64
}

func newPerson() (Player, error) {
	model, err := human.BuiltIn()
	if err != nil {
		return nil, err
	}
	return &person{model: model}, nil
}

func (p *person) Choose(_ context.Context, position game.Position, rules game.Rules) (board.Direction, error) {
	if p.player == nil || p.goal != rules.Goal {
		player, err := p.model.Player(rules.Goal)
		if err != nil {
			return 0, err
		}
		p.player = player
		p.goal = rules.Goal
	}
	dice := human.Dice(hashOf(&position, p.game<<40))
	return p.player.Choose(position.Board, dice.Roll())
}

func (*person) Close() {}
