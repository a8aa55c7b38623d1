package weights

// Load returns a file. The program for the browser has none inside, and sets this before any is needed.
var Load func(name string) ([]byte, error)
