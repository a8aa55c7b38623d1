package engine_test

import (
	"strings"
	"testing"

	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/show/engine"
	"github.com/project/2048/solver"
)

func TestEveryLineGetsOneAnswerAndTheConversationGoesOn(t *testing.T) {
	const start = `{"board":"2,2/0,4","score":0,"moves":0,"won":false,"over":false,"slides":{"right":{"board":"0,4/0,4","gained":4},` +
		`"down":{"board":"0,2/2,4","gained":0},"left":{"board":"4,0/4,0","gained":4}},"rows":[[2,2],[0,4]]}`
	conversation := [][2]string{
		{`{"op":"move","dir":"left"}`, `{"error":"there is no game`},
		{`{"op":"new","size":"4x4","seed":"7"}`, `{"board":"` + kit.Played("4", 7, 0).Board().String()},
		{`{"op":"new","size":3,"seed":7,"goal":64}` + "\r", `{"board":"` + kit.Played("3", 7, 0).Board().String()},
		{`{"op":"new","board":"2,2/0,4"}`, start},
		{`{"op":"move","dir":"up"}`, `{"error":"up is not a legal move`},
		{`{"op":"move","dir":"sideways"}`, `is not a direction`},
		{`{"op":"undo"}`, `no move to undo`},
		{`{"op":"move","dir":"left"}`, `"score":4,"moves":1`},
		{`{"op":"undo"}`, start},
		{`{"op":"new","size":"11"}`, `2 to 10`},
		{`{"op":"new","seed":"-1"}`, `is not a seed`},
		{`{"op":"hint","board":"2,3/0,0"}`, `3 is not a tile`},
		{`{"op":"hint","board":"2,4/4,2"}`, `{"best":null,"kind":"exact","depth":0,"values":{}}`},
		{`{"op":"hint","depth":"deep"}`, `depth cannot be a JSON string`},
		{`{"op":"hint"}`, `"kind":"exact"`},
		{`{"op":"fly"}`, `is unknown`},
		{``, `one JSON object`},
		{`[1]`, `one JSON object`},
		{strings.Repeat("x", 3<<20), `1 MiB`},
		{`{"op":"show"}`, start},
	}
	var in, out strings.Builder
	for _, exchange := range conversation {
		in.WriteString(exchange[0] + "\n")
	}
	e := engine.Engine{Solver: kit.Must(solver.New(solver.Options{}))}
	kit.Check(e.Serve(t.Context(), strings.NewReader(strings.TrimSpace(in.String())), &out))
	answers := strings.Split(strings.TrimSpace(out.String()), "\n")
	if len(answers) != len(conversation) {
		t.Fatalf("got %d answers to %d lines:\n%s", len(answers), len(conversation), &out)
	}
	for i, exchange := range conversation {
		if !strings.Contains(answers[i], exchange[1]) {
			t.Errorf("%.60s: got %s, want %s", exchange[0], answers[i], exchange[1])
		}
	}
}
