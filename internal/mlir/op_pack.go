package mlir

import "slices"

// definePacks registers pack and unpack, which were in tensor before linalg.
func definePacks(dialect string, added, removed Change) {
	attrs := []attrDef{optional("outer_dims_perm", is[IntArray]), required("inner_dims_pos", is[IntArray]), required("static_inner_tiles", is[IntArray])}
	permuted := func(p *printer) bool { return len(p.attrs.Ints("outer_dims_perm")) > 0 }
	tiling := func(tiles slot) form {
		return form{
			when("outer_dims_perm", permuted, word(" outer_dims_perm = "), integers("outer_dims_perm")),
			word(" inner_dims_pos = "), integers("inner_dims_pos"), word(" inner_tiles = "), mixed("static_inner_tiles", tiles),
			word(" into "), operand(1), dict, colon, typeFor(0), word(" -> "), typeFor(1, result),
		}
	}
	padding := when("padding_value", hasOperands(2), word(" padding_value("), typedOperands(2), word(")"))
	define(dialect, "pack", opDef{
		operands: "tt?I", results: "t", segmented: true, hint: "pack", attrs: attrs,
		form: slices.Concat(form{space, operand(0), padding}, tiling(3)), verify: verifyPack,
	})
	define(dialect, "unpack", opDef{
		operands: "ttI", results: "t", hint: "unpack", attrs: attrs,
		form: slices.Concat(form{space, operand(0)}, tiling(2)), verify: func(c *check) { c.tiling(c.in(1), c.in(0), 2) },
	})
	between(added, removed, dialect, "pack unpack")
}

func verifyPack(c *check) {
	tiles := c.tiling(c.in(0), c.in(1), 3)
	if len(c.groups[2]) > 0 {
		c.same("the padding value", c.in(2), c.in(0).Elem)
		return
	}
	for i, d := range c.op.Attrs.Ints("inner_dims_pos") {
		if rest := c.sizeOf(AffineMod, c.in(0).Shape[d], tiles[i]); rest > 0 {
			c.doubt("tiles of %d do not fill dimension %d, and there is no padding value", tiles[i], d)
		}
	}
}

// tiling checks that one type is another in tiles, and returns their sizes.
func (c *check) tiling(plain, packed *Type, group slot) []int64 {
	c.same("the result", c.out(), c.in(1))
	c.keepsElements(packed, plain)
	rank := len(plain.Shape)
	dims := c.dims("inner_dims_pos", rank)
	tiles := c.mixed("static_inner_tiles", group, len(dims))
	c.count("packed dimension", len(packed.Shape), rank+len(dims))
	outer := slices.Clone(plain.Shape)
	for i, d := range dims {
		tile := tiles[i]
		if tile == Dynamic {
			tile = packed.Shape[rank+i]
		}
		if tile == 0 || isNegative(tile) {
			c.doubt("a tile cannot have the size %d", tile)
		}
		outer[d] = c.sizeOf(AffineCeilDiv, outer[d], tile)
	}
	if len(c.op.Attrs.Ints("outer_dims_perm")) > 0 {
		outer = c.permuted("outer_dims_perm", outer)
	} else {
		c.op.Attrs = c.op.Attrs.Without("outer_dims_perm")
	}
	c.plausible("the packed shape", append(outer, tiles...), packed.Shape)
	return tiles
}
