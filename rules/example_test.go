package rules_test

import (
	"fmt"
	"log"

	"github.com/satin/satin/rules"
)

func ExampleLoad() {
	set, err := rules.Load([]string{"drop_slice", "merge_slices", "merge_pads"}, []string{"pad"})
	if err != nil {
		log.Fatal(err)
	}
	for _, rule := range set.Rules() {
		fmt.Println(rule.Set, rule.Name)
	}
	// Output:
	// slice drop_slice
	// slice merge_slices
}
