package weights

const (
	// Unit is the log-odds that multiply the odds by e.
	Unit = 256

	// reach bounds the log-odds that Logistic tells apart.
	reach = 12 * Unit
)

// Logistic turns log-odds, in Units, into a chance.
func Logistic(logOdds int) float32 { return logistic[reach+min(max(logOdds, -reach), reach)] }

// FineLogistic is Logistic for log-odds with some more bits of precision.
func FineLogistic(logOdds int, bits uint) float32 {
	whole, parts := logOdds>>bits, logOdds&(1<<bits-1)
	below := Logistic(whole)
	return below + float32((Logistic(whole+1)-below)*(float32(parts)/float32(int(1)<<bits)))
}

// logistic is built without math.Exp, whose last bits differ between machines.
var logistic = func() (table [2*reach + 1]float32) {
	const x = 1.0 / Unit
	const step = 1 + x + x*x/2 + x*x*x/6 // e^x
	odds := 1.0
	for i := range reach + 1 {
		table[reach+i], table[reach-i] = float32(odds/(1+odds)), float32(1/(1+odds))
		odds = float64(odds * step)
	}
	return table
}()
