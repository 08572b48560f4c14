package optimize

import "github.com/satin/satin/extract"

// Unbiased is [Chooser.Problem] at the nominal size and without the preference
// for the input, so that the likely selection costs its [Price].
func (c *Chooser) Unbiased(likely []int) *extract.Problem {
	p := c.Problem(c.Meters[0], likely)
	for i, it := range c.Items {
		if it.IsNew() {
			p.Nodes[i].Cost = max(p.Nodes[i].Cost-novelty, 0)
		}
	}
	return p
}
