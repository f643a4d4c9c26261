package save

// A Job is long work, cut into steps of a few milliseconds. The library can be
// used between steps, and a job can be dropped after any of them.
type Job struct {
	stages      []stage
	done, total float64 // in the stages' weights
	err         error
}

// A stage does one step's work and returns the share of its own that is done.
type stage struct {
	weight float64
	step   func() (float64, error)
}

// Work is counted in characters handled.
const (
	stepWork = 200_000
	itemWork = 1_000 // for a key, apart from its value
)

// Step does the next piece and returns the share done, which is 1 only at the
// end. After an error nothing more is done.
func (j *Job) Step() (share float64, err error) {
	if j.err != nil || len(j.stages) == 0 {
		return 1, j.err
	}
	current := j.stages[0]
	share, j.err = current.step()
	if share >= 1 {
		share, j.done, j.stages = 0, j.done+current.weight, j.stages[1:]
	}
	if j.err != nil || len(j.stages) == 0 {
		return 1, j.err
	}
	return (j.done + share*current.weight) / j.total, nil
}

// then adds a stage.
func (j *Job) then(weight float64, step func() (float64, error)) {
	j.stages, j.total = append(j.stages, stage{weight, step}), j.total+weight
}

// once adds a stage of one step.
func (j *Job) once(do func()) {
	const weight = 0.01
	j.then(weight, func() (float64, error) {
		do()
		return 1, nil
	})
}

// each adds a stage that calls do for each of count items. do returns the work that it did.
func (j *Job) each(weight float64, count func() int, do func(i int) int) {
	next := 0
	j.then(weight, func() (float64, error) {
		for work := 0; next < count(); next++ {
			if work >= stepWork {
				return float64(next) / float64(count()), nil
			}
			work += do(next)
		}
		return 1, nil
	})
}
