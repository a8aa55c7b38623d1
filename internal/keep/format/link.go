package format

import (
	"bytes"
	"strings"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/keep/link"
)

func readLink(in input) (Reading, error) {
	l, err := link.Parse(in.text)
	return Reading{Game: l.Game, Link: &l}, err
}

func writeLink(out *bytes.Buffer, g *game.Game) error {
	address, err := link.Link{Game: g}.At(link.Home)
	out.WriteString(address + "\n")
	return err
}

// isLinkFile is stricter than link.IsIn, since a file that only mentions a link must not be replaced by one.
func isLinkFile(text string) bool {
	return link.IsIn(text) && len(strings.Fields(text)) == 1
}
