//go:build !js

package weights

import "embed"

var (
	//go:embed files/*.chances files/*.json files/4x4-light.net
	small embed.FS

	// An embed.FS copies what is read from it, so the large files have variables.

	//go:embed files/4x4.net
	network4x4 []byte
	//go:embed files/3x4.net
	network3x4 []byte
	//go:embed files/4x4.risk
	riskNetwork []byte
)

// Load returns a file, which must not be changed. It fails with fs.ErrNotExist if there is none.
func Load(name string) ([]byte, error) {
	switch name {
	case "4x4.net":
		return network4x4, nil
	case "3x4.net":
		return network3x4, nil
	case "4x4.risk":
		return riskNetwork, nil
	}
	return small.ReadFile("files/" + name)
}

// Names lists the files.
func Names() []string {
	names := []string{"4x4.net", "3x4.net", "4x4.risk"}
	entries, _ := small.ReadDir("files") // it is embedded
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}
