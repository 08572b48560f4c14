// Package dialect lists the dialects that Satin reads and writes. Each has a folder here, which says
// how its ops are viewed in the algebra and how it spells nodes.
package dialect

import (
	"github.com/satin/satin/internal/dialect/arith"
	"github.com/satin/satin/internal/dialect/control"
	"github.com/satin/satin/internal/dialect/linalg"
	"github.com/satin/satin/internal/dialect/stablehlo"
	"github.com/satin/satin/internal/dialect/tosa"
	"github.com/satin/satin/internal/lower"
)

// All are the dialects, by preference.
var All = lower.Table{linalg.Dialect, arith.Dialect, tosa.Dialect, stablehlo.Dialect, control.Dialect}
