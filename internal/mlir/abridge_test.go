package mlir

import (
	"encoding/hex"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAbridged(t *testing.T) {
	const n = manyLiterals / 4
	digits := func(pattern string) string { return hex.EncodeToString([]byte(strings.Repeat(pattern, n/4))) }
	text := fmt.Sprintf(`%%dead = arith.constant dense_resource<dead> : tensor<%[1]dxi8>
%%a = arith.constant dense<"0x%[2]s"> : tensor<%[1]dxi8> // dense<"0x
%%b = arith.constant dense_resource<b> : tensor<%[1]dxi8>
my.global @g = dense<"0x%[3]s"> : tensor<%[1]dxi8>
"my.use"(%%a, %%b) {note = "0x%[3]s"} : (tensor<%[1]dxi8>, tensor<%[1]dxi8>) -> ()
{-# dialect_resources: { builtin: { dead: "0x01000000%[2]s", b: "0x01000000%[4]s" } } #-}
`, n, digits("abcd"), digits("efgh"), digits("ijkl"))
	withoutFirst := func(f *File) *File {
		edited, err := f.Apply(&Edits{Blocks: map[*Block][]*Op{f.Body: f.Body.Ops[1:]}})
		require.NoError(t, err)
		return edited
	}
	inFull := func(f *File) string {
		var out strings.Builder
		require.NoError(t, f.Write(&out, nil))
		return out.String()
	}
	whole, err := Parse("in.mlir", text)
	require.NoError(t, err)
	short, err := whole.Abridged()
	require.NoError(t, err)
	assert.Less(t, len(short.Text), 2*n+1000, "only the note is left")
	assert.Equal(t, text, inFull(short))

	want, got := withoutFirst(whole), withoutFirst(short)
	assert.Less(t, len(got.Text), 2*n+1000)
	assert.Equal(t, want.Text, inFull(got))
	for i, pattern := range []string{"abcd", "ijkl"} {
		data := got.Body.Ops[i].Attrs.Get("value").(*Elements)
		assert.Equal(t, strings.Repeat(pattern, n/4), string(data.Load()))
		assert.Equal(t, want.Body.Ops[i].Attrs.Get("value").(*Elements).Source, data.Source)
	}

	confusing, err := Parse("in.mlir", text+"// \"\x000\"\n")
	require.NoError(t, err)
	same, err := confusing.Abridged()
	require.NoError(t, err)
	assert.Same(t, confusing, same, "a text that has what looks like a stand-in stays whole")
}
