package main

import (
	"slices"

	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/think/weights"
)

const weightsDir = "weights"

// addWeights sorts the weights into the light coach's, in the order that a newcomer needs
// them, and the groups that are fetched only when asked for: the solver's for 4×4, and for 3×4.
func (s site) addWeights() (coach []file, large [][]file, err error) {
	light := []string{"model.json", "4x4-light.net"}
	for goal := human.MinGoal; goal <= human.MaxLightGoal; goal++ {
		light = append(light, goal.String()+".chances")
	}
	coach = make([]file, len(light))
	large = make([][]file, 2)
	for _, name := range weights.Names() {
		data, err := weights.Load(name)
		if err != nil {
			return nil, nil, err
		}
		f := s.add(weightsDir+"/"+name, data)
		switch i := slices.Index(light, name); {
		case i >= 0:
			coach[i] = f
		case name == "3x4.net":
			large[1] = append(large[1], f)
		default:
			large[0] = append(large[0], f)
		}
	}
	return coach, large, nil
}
