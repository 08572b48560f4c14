package mlir

import (
	"fmt"

	"github.com/satin/satin/internal/diag"
)

// Errorf returns an error at a parsed op. For any other it names only the file.
func (f *File) Errorf(op *Op, format string, args ...any) diag.Diagnostic {
	if op == nil || op.Parent == nil {
		return diag.Diagnostic{File: f.Name, Message: fmt.Sprintf(format, args...)}
	}
	return f.At(op.Offset, diag.Error, fmt.Sprintf(format, args...))
}

// Warningf is like [File.Errorf], for a warning.
func (f *File) Warningf(op *Op, format string, args ...any) diag.Diagnostic {
	d := f.Errorf(op, format, args...)
	d.Severity = diag.Warning
	return d
}
