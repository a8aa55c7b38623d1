package human

import (
	"bytes"
	"encoding/binary"
	"io"
	"math"

	"github.com/klauspost/compress/zstd"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/weights"
)

// A network's file is this line, then a zstd frame that holds the factors as
// little-endian 16-bit numbers, and a signed varint for each weight of the layout.
const networkHeader = "2048 chances 1\n"

const (
	// QualityBias is the logit of a board whose weights are all zero.
	QualityBias = 1
	// WeightStep is the logit that 1 in a stored weight stands for.
	WeightStep = 1.0 / 32
	// surest keeps a network from calling a goal certain before it is made.
	surest = 0.998
	// factorUnit is a factor of 1, as stored.
	factorUnit = 1 << 14
)

// StageFactors holds, for each chance of a 4 and stage, the factor that turns a board's quality into its chance.
type StageFactors [len(FourChances)][Stages]float32

// Network gives the chance that the model makes a goal. It is safe for concurrent use.
//
// A chance is a product. The weights say how sound the board is, and the
// factors how much of the way is left. So what is learned of one kind of
// trouble holds at every stage of the game.
type Network struct {
	Layout
	factors [len(FourChances)][Stages]uint16
	weights []int16
}

var builtInNetworks = func() (loaders [MaxGoal + 1]func() (*Network, error)) {
	for goal := MinGoal; goal <= MaxGoal; goal++ {
		loaders[goal] = weights.Lazy(goal.String()+".chances", func(file []byte) (*Network, error) { return DecodeNetwork(goal, file) })
	}
	return loaders
}()

// Quantize returns the network nearest to one whose weights are in logits.
func Quantize(layout Layout, factors *StageFactors, logits []float32) *Network {
	n := &Network{Layout: layout, weights: make([]int16, len(logits))}
	for fourIndex := range factors {
		for stage, factor := range factors[fourIndex] {
			n.factors[fourIndex][stage] = uint16(min(math.Round(float64(factor)*factorUnit), math.MaxUint16))
		}
	}
	for i, logit := range logits {
		steps := math.Round(float64(logit) / WeightStep)
		n.weights[i] = int16(min(max(steps, math.MinInt16), math.MaxInt16))
	}
	return n
}

// Encode returns the network's file.
func (n *Network) Encode() ([]byte, error) {
	raw, err := binary.Append(nil, binary.LittleEndian, &n.factors)
	if err != nil {
		return nil, err
	}
	for _, weight := range n.weights {
		raw = binary.AppendVarint(raw, int64(weight))
	}
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression), zstd.WithEncoderConcurrency(1))
	if err != nil {
		return nil, err
	}
	return encoder.EncodeAll(raw, []byte(networkHeader)), encoder.Close()
}

// DecodeNetwork reads what Encode wrote.
func DecodeNetwork(goal board.Tile, file []byte) (*Network, error) {
	frame, known := bytes.CutPrefix(file, []byte(networkHeader))
	if !known {
		return nil, errs.New("this is not a chance network of a known version")
	}
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1))
	if err != nil {
		return nil, err
	}
	defer decoder.Close()
	n := &Network{Layout: Layout{goal}}
	raw, err := decoder.DecodeAll(frame, nil)
	if err == nil {
		err = n.parse(raw)
	}
	if err != nil {
		return nil, errs.Errorf("the chance network for %s is damaged: %w", goal, err)
	}
	return n, nil
}

func (n *Network) parse(raw []byte) error {
	at, err := binary.Decode(raw, binary.LittleEndian, &n.factors)
	if err != nil {
		return err
	}
	n.weights = make([]int16, n.Size())
	for i := range n.weights {
		parallel.YieldAt(i)
		// Most weights are zero, and their memory is best left untouched.
		if at < len(raw) && raw[at] == 0 {
			at++
			continue
		}
		weight, length := binary.Varint(raw[at:])
		if length <= 0 {
			return io.ErrUnexpectedEOF
		}
		n.weights[i] = int16(weight)
		at += length
	}
	return nil
}

// chance values a board that awaits its spawn, at one of FourChances.
func (n *Network) chance(after bitboard.Board, points int32, fourIndex int) float64 {
	var indices [Reads]int32
	stage := n.Index(after, points, fourIndex, &indices)
	sum := 0
	for _, i := range indices {
		sum += int(n.weights[i])
	}
	quality := logistic(sum*(WeightStep*decayUnit) + QualityBias*decayUnit)
	return min(surest, float64(quality*float64(n.factors[fourIndex][stage])/factorUnit))
}

// logistic takes its argument in steps of the decay table.
func logistic(x int) float64 {
	if x < 0 {
		return 1 - logistic(-x)
	}
	return 1 / (1 + decay()[min(x, decaySteps-1)])
}
