package parallel

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestEachNumberIsWorkedOnOnce(t *testing.T) {
	for _, n := range []int{0, 1, 7, 8, 9, 1000} {
		times := make([]int, n)
		Each(n, 8, func(i int) { times[i]++ })
		if !slices.Equal(times, slices.Repeat([]int{1}, n)) {
			t.Errorf("the %d numbers were worked on %v times", n, times)
		}
	}
}

func TestAPanicReachesTheCallerWithItsPlace(t *testing.T) {
	defer func() {
		if report := fmt.Sprint(recover()); !strings.HasPrefix(report, "broken\n") || !strings.Contains(report, "parallel_test.go") {
			t.Errorf("the caller got %q", report)
		}
	}()
	Do(func() {}, func() { panic("broken") })
}
