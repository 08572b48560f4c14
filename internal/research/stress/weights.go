package stress

import (
	"bufio"
	"encoding/hex"
	"fmt"
	"io"
	"math/rand/v2"
)

// WriteWeights writes a program with some layers, each of which has 4 MiB of weights and a copy to remove.
func WriteWeights(out io.Writer, layers int) error {
	const typ = "tensor<1024x1024xf32>"
	body := each(layers, "\n", func(i int) string {
		return fmt.Sprintf(`  %%w%d = arith.constant dense_resource<w%[1]d> : %s
  %%c%[1]d = linalg.copy ins(%%x%[1]d : %[2]s) outs(%%x0 : %[2]s) -> %[2]s
  %%x%[3]d = arith.addf %%c%[1]d, %%w%[1]d : %[2]s`, i, typ, i+1)
	})
	w, random := bufio.NewWriter(out), rand.NewChaCha8([32]byte{})
	fmt.Fprint(w, function("%x0: "+typ, body, fmt.Sprintf("%%x%d", layers), typ), "{-# dialect_resources: { builtin: {\n")
	for i := range layers {
		if i > 0 {
			fmt.Fprint(w, ",\n")
		}
		fmt.Fprintf(w, `  w%d: "0x04000000`, i)
		_, _ = io.CopyN(hex.NewEncoder(w), random, 4<<20) // Flush reports the first error
		fmt.Fprint(w, `"`)
	}
	fmt.Fprint(w, "\n} } #-}\n")
	return w.Flush()
}
