package weights

import (
	"io/fs"
	"syscall/js"

	"github.com/project/2048/internal/base/errs"
)

// Load fetches a file from the folder "weights" beside the program. It fails
// with fs.ErrNotExist if there is none. net/http would add megabytes to the program.
func Load(name string) ([]byte, error) {
	const notFound = 404
	response, err := await(js.Global().Call("fetch", "weights/"+name))
	switch {
	case err != nil:
	case response.Get("status").Int() == notFound:
		err = fs.ErrNotExist
	case !response.Get("ok").Bool():
		err = errs.Errorf("the server answered %d", response.Get("status").Int())
	default:
		response, err = await(response.Call("arrayBuffer"))
	}
	if err != nil {
		return nil, errs.Errorf("%s cannot be fetched: %w", name, err)
	}
	bytes := js.Global().Get("Uint8Array").New(response)
	file := make([]byte, bytes.Length())
	js.CopyBytesToGo(file, bytes)
	return file, nil
}

func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer resolve.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = js.Error{Value: args[0]}
		close(settled)
		return nil
	})
	defer reject.Release()
	promise.Call("then", resolve, reject)
	<-settled
	return value, err
}
