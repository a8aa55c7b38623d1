// Site writes the static site into a folder: go run ./internal/dev/site dist/site
package main

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"log"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/show/page"
)

//go:embed bundles icon.png index.html manifest.json
var sources embed.FS

func source(name string) []byte {
	data, err := sources.ReadFile(name)
	if err != nil {
		panic(err) // it is embedded
	}
	return data
}

// file is one of the site's. web/src/site/messages.ts calls it a Download.
type file struct {
	Name      string `json:"name,omitempty"`
	Address   string `json:"address"`
	Size      int    `json:"size"`
	Integrity string `json:"integrity"`
}

// site has the contents of each file, by its address.
type site map[string][]byte

// add names a file by its contents, so that no cache can mix two versions of the site.
func (s site) add(name string, data []byte) file {
	sum := sha256.Sum256(data)
	ext := path.Ext(name)
	address := fmt.Sprintf("%s-%x%s", strings.TrimSuffix(name, ext), sum[:5], ext)
	s[address] = data
	return file{path.Base(name), address, len(data), "sha256-" + base64.StdEncoding.EncodeToString(sum[:])}
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("name the folder to write")
	}
	s, err := build()
	if err == nil {
		err = s.write(os.Args[1])
	}
	if err != nil {
		log.Fatal(err)
	}
}

func build() (site, error) {
	s := site{}
	core, coreErr := buildCore()
	glue, glueErr := goGlue()
	licences, licencesErr := goCommand(nil, "run", module+"/internal/dev/licenses")
	coach, large, weightsErr := s.addWeights()
	if err := errors.Join(coreErr, glueErr, licencesErr, weightsErr); err != nil {
		return nil, err
	}
	s["LICENSES.txt"] = licences
	icon := s.add("icon.png", source("icon.png"))
	shell := map[string]file{
		"Core":     s.add("core.bin", core),
		"Worker":   s.add("worker.js", append(glue, source("bundles/worker.js")...)),
		"Script":   s.add("app.js", source("bundles/app.js")),
		"Styles":   s.add("app.css", []byte(page.Styles)),
		"Icon":     icon,
		"Favicon":  s.add("icon.svg", []byte(page.Icon)),
		"Manifest": s.add("manifest.json", bytes.ReplaceAll(source("manifest.json"), []byte("icon.png"), []byte(icon.Address))),
	}
	words := map[locale.Lang]any{locale.English: page.SiteWords(locale.English), locale.Chinese: page.SiteWords(locale.Chinese)}
	contents := map[string]any{"worker": shell["Worker"].Address, "core": shell["Core"].Address, "coach": coach, "large": large, "words": words}
	return s, s.addPage(shell, contents)
}

// addPage adds the two files whose names never change. Each has the version, which stands for all the rest.
func (s site) addPage(shell map[string]file, contents any) error {
	markup, service := source("index.html"), source("bundles/service.js")
	everything, err := json.Marshal([]any{shell, contents, markup, service})
	if err != nil {
		return err
	}
	version := fmt.Sprintf("%.8x", sha256.Sum256(everything))
	files := slices.SortedFunc(maps.Values(shell), func(a, b file) int { return strings.Compare(a.Name, b.Name) })
	listing, err := json.Marshal(map[string]any{"version": version, "files": files})
	if err != nil {
		return err
	}
	s["service.js"] = fmt.Appendf(nil, "const shell = %s;\n%s", listing, service)
	var index bytes.Buffer
	err = template.Must(template.New("").Parse(string(markup))).Execute(&index, map[string]any{"Version": version, "Shell": shell, "Contents": contents})
	s["index.html"] = index.Bytes()
	return err
}

// write replaces an earlier site, and refuses a folder that holds anything else.
func (s site) write(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	service, _ := os.ReadFile(filepath.Join(dir, "service.js"))
	if len(entries) > 0 && !bytes.HasPrefix(service, []byte("const shell = ")) {
		return fmt.Errorf("%s holds something other than the site, so it is not replaced", dir)
	}
	if err := errors.Join(os.RemoveAll(dir), os.MkdirAll(filepath.Join(dir, weightsDir), 0o755)); err != nil {
		return err
	}
	for address, data := range s {
		if err := os.WriteFile(filepath.Join(dir, address), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
