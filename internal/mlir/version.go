package mlir

import (
	"fmt"
	"strings"

	"github.com/satin/satin/internal/diag"
)

// A Version is a major release of MLIR. Zero leaves it to what a file shows.
type Version int

const (
	// OldestVersion is the first that we write for.
	OldestVersion Version = 19
	// usualVersion is assumed of a file that shows nothing older.
	usualVersion Version = 22
	// unseenVersion lies between two that we know, so it may or may not have what the later one brought.
	unseenVersion Version = 23
)

// A Change is one way in which later versions of MLIR differ from earlier ones.
type Change uint8

// The changes that bear on what we write.
const (
	noChange Change = iota
	// LateConvolutions brought linalg.conv_2d_nhwgc_gfhwc, and two quantized convolutions.
	LateConvolutions
	// GeneralProducts brought linalg.contract, and gave every matmul indexing maps and a cast.
	GeneralProducts
	// ElementwiseOp brought linalg.elementwise.
	ElementwiseOp
	// LinalgPack moved pack and unpack from tensor to linalg.
	LinalgPack
	// Tosa1 is TOSA 1.0, whose shapes and zero points are operands.
	Tosa1
	// NoTransposedMatmuls removed linalg.matmul_transpose_a and its kin.
	NoTransposedMatmuls
	// MapDestination gave the body of linalg.map an argument for the destination.
	MapDestination
	// ByteBooleans gave each i1 of a hexadecimal literal a byte, where it had a bit.
	ByteBooleans
	// ElementwiseOnly removed linalg.add and its kin, and made "linalg.elementwise <add>" of "kind=#...".
	ElementwiseOnly
	// TosaKeywords made "axis(1)" of TOSA's "{axis = 1 : i32}".
	TosaKeywords
	changes
)

// since is the first version that is known to have each change.
var since = [changes]Version{
	LateConvolutions: 20,
	GeneralProducts:  21, ElementwiseOp: 21, LinalgPack: 21, Tosa1: 21,
	NoTransposedMatmuls: 22, MapDestination: 22,
	ByteBooleans: 24, ElementwiseOnly: 24, TosaKeywords: 24,
}

// A Syntax says how a file spells its ops, and so how new ones must be spelled.
//
// Front ends carry snapshots of MLIR from between its releases: torch-mlir's has
// ByteBooleans but no TosaKeywords. So a change after the usual version is
// believed only if the file shows that very change.
type Syntax struct {
	// Generic says that no op is in custom form.
	Generic bool

	version       Version
	with, without [changes]bool // what the text shows
}

// Has reports whether to write as versions with a change do.
func (s *Syntax) Has(c Change) bool {
	switch {
	case s.given(c):
		return since[c] <= s.version
	case s.with[c] || s.without[c]:
		return s.with[c]
	}
	return since[c] <= s.assumed()
}

// HasOp reports whether there is an op of some name to write. One that a later version may lack does not count.
func (s *Syntax) HasOp(name string) bool {
	def := opDefs[name]
	return def != nil && s.Has(def.added) && (def.removed == noChange || s.settles(def.removed) && !s.Has(def.removed))
}

// given reports whether the version that the user named decides a change.
func (s *Syntax) given(c Change) bool {
	return s.version != 0 && (s.version != unseenVersion || since[c] <= usualVersion)
}

// settles reports whether [Syntax.Has] is more than a guess. If not, a spelling that all versions read is better.
func (s *Syntax) settles(c Change) bool {
	return s.given(c) || s.with[c] || s.without[c] || s.assumed() < usualVersion
}

// assumed returns the usual version or, if the file is older, the oldest that may have written it.
func (s *Syntax) assumed() Version {
	oldest, older := OldestVersion, false
	for c, first := range since {
		if s.with[c] {
			oldest = max(oldest, first)
		}
		older = older || s.without[c] && first <= usualVersion
	}
	if older {
		return min(oldest, usualVersion)
	}
	return usualVersion
}

// shows notes that the text at an offset is spelled as versions with a change do, or those without.
func (f *File) shows(c Change, with bool, offset int) {
	s := &f.Syntax
	seen := &s.without[c]
	if with {
		seen = &s.with[c]
	}
	if c == noChange || *seen {
		return
	}
	*seen = true
	s.with[ByteBooleans] = s.with[ByteBooleans] || with && c > ByteBooleans // which is known to have come first
	if s.given(c) && s.Has(c) != with {
		message := fmt.Sprintf("MLIR %d cannot read this, but new ops are written for it, as was asked", s.version)
		f.Warnings = append(f.Warnings, f.At(offset, diag.Warning, message))
	}
}

// between limits some ops, which are already defined, to the versions that have one change and lack another.
func between(added, removed Change, dialect, names string) {
	for name := range strings.FieldsSeq(names) {
		def := *opDefs[dialect+"."+name]
		def.added, def.removed = added, removed
		define(dialect, name, def)
	}
}
