// Package report presents results: as tables, and as one HTML page that needs no network.
//
// A [Page] is data. It is embedded as JSON, and the scripts in assets draw it.
// Each section has a script, and state.js links them through the page's address.
// They set users' text only as text, never as markup.
package report

import (
	"embed"
	"html/template"
	"io"
	"strings"

	costs "github.com/satin/satin/cost"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/research/explain"
)

//go:embed assets
var assets embed.FS

// scripts come each after those that it needs.
var scripts = strings.Fields("dom state table charts layout flow viewport ops changes graph proof page")

// A Page shows those of its parts that it has.
type Page struct {
	Command string   `json:"command"`
	Subject string   `json:"subject"`
	Figures []Figure `json:"figures,omitempty"`
	// Warnings stand out, and Notes do not.
	Warnings     []string      `json:"warnings,omitempty"`
	Notes        []string      `json:"notes,omitempty"`
	Spread       *Spread       `json:"spread,omitempty"`
	Measurements *Measurements `json:"measurements,omitempty"`
	Growth       []Series      `json:"growth,omitempty"`
	Tables       []Table       `json:"tables,omitempty"`

	// Explanation is as 'satin explain --json' prints it.
	Explanation *explain.Explanation `json:"explanation,omitempty"`
	Hunks       []Hunk               `json:"hunks,omitempty"`
	CopyKinds   []costs.Kind         `json:"copyKinds,omitempty"`
}

// A Figure is a headline.
type Figure struct {
	Label  string `json:"label"`
	Value  string `json:"value"`
	Remark string `json:"remark,omitempty"`
}

// Write writes the page as HTML.
func (p Page) Write(w io.Writer) error {
	read := func(name string) string {
		text, _ := assets.ReadFile("assets/" + name) // embedded
		return string(text)
	}
	script := strings.Join(lists.Map(scripts, func(name string) string { return read(name + ".js") }), "\n")
	return template.Must(template.New("").Parse(read("page.html"))).Execute(w, struct {
		Page   Page
		Style  template.CSS
		Script template.JS
	}{p, template.CSS(read("page.css")), template.JS(script)})
}
