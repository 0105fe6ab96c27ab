package raster

import (
	"fmt"
	"strings"
	"testing"
)

func TestAPanicInAHelperReachesTheCaller(t *testing.T) {
	pool, helped := newWorkerPool(2), make(chan struct{}, 2)
	defer pool.close()
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.HasPrefix(cause, "broken\n") {
			t.Errorf("the caller got %q", cause)
		}
	}()
	pool.run(2, func(worker, _ int) {
		if worker == 0 {
			<-helped
			return
		}
		helped <- struct{}{}
		panic("broken")
	})
}
