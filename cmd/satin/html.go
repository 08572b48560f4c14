package main

import (
	"context"

	"github.com/satin/satin/internal/diag"
	"github.com/satin/satin/internal/lists"
	present "github.com/satin/satin/internal/research/report"
)

// htmlFlag is in every command that can draw its result.
type htmlFlag struct {
	HTML string `placeholder:"FILE" help:"Also draw the result, as one page that needs no network."`

	warnings []diag.Diagnostic
}

func (f *htmlFlag) checkPage(ctx context.Context, inputs ...string) error {
	return output{"--html", f.HTML, disposable}.check(ctx, inputs...)
}

// warn prints warnings, and keeps them for the page.
func (f *htmlFlag) warn(warnings []diag.Diagnostic) {
	reportAll(warnings)
	f.warnings = append(f.warnings, warnings...)
}

// draw writes a page, if the flag is given.
func (f *htmlFlag) draw(ctx context.Context, page present.Page) error {
	if f.HTML == "" {
		return nil
	}
	page.Warnings = append(page.Warnings, lists.Map(f.warnings, diag.Diagnostic.Error)...)
	return writeFile(ctx, f.HTML, page.Write)
}
