// Package checktest lets tests demand that two programs agree.
package checktest

import (
	"strings"
	"testing"

	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/verify/check"
	"github.com/satin/satin/internal/verify/gen"
)

// An Excuse lets the checker answer "cannot tell". It is a part of the reason
// that the checker gives. Where one is used, a comment says why.
type Excuse string

// OnlyNaN excuses a random program whose every result is NaN, as is the
// root of a negative constant. Its rewritten form was still run, and agreed.
const OnlyNaN Excuse = "computes nothing but NaN"

// RequireSame fails unless the checker finds that after may replace before, or
// cannot tell for one of the excuses. Nothing excuses an internal error.
func RequireSame(t testing.TB, before, after *mlir.File, options check.Options, excuses ...Excuse) {
	t.Helper()
	verdict := check.Programs(t.Context(), before, after, options)
	if !passes(verdict, excuses) {
		t.Fatalf("%s\n// before\n%.5000s\n// after\n%.5000s", verdict, before.Text, after.Text)
	}
}

// Untagged returns a copy of a random program without its tags. They mean nothing, which the checker cannot know.
func Untagged(t testing.TB, file *mlir.File) *mlir.File {
	t.Helper()
	file, err := mlir.Parse(file.Name, file.Text)
	if err != nil {
		t.Fatal(err)
	}
	untag(file.Body)
	return file
}

func untag(block *mlir.Block) {
	for _, op := range block.Ops {
		op.Attrs = op.Attrs.Without(gen.Tags...)
		for _, region := range op.Regions {
			for _, inner := range region.Blocks {
				untag(inner)
			}
		}
	}
}

func passes(verdict check.Verdict, excuses []Excuse) bool {
	for _, excuse := range excuses {
		if verdict.Kind == check.Unknown && !verdict.Internal && strings.Contains(verdict.Reason, string(excuse)) {
			return true
		}
	}
	return verdict.Kind == check.Same
}
