#include "eval/accumulator_stack.h"

#include "chess/fixed_list.h"
#include "eval/simd.h"

namespace jackdaw {
namespace {

using Layer = Network::Layer;

// A refresh keeps this many vectors in registers while it goes through the changed pieces.
constexpr int kBlockVectors = 8;
constexpr int kBlock = kBlockVectors * simd::kLanes;
static_assert(Network::kHidden % kBlock == 0);

// value * weight fits in 16 bits, so multiplying by the value again gives square * weight in one dot product.
simd::Ints weigh(simd::Shorts hidden, const std::int16_t* weights) {
  const simd::Shorts clipped = simd::clamp(hidden, Network::kHiddenOne);
  return simd::dot(clipped * simd::load(weights), clipped);
}

std::int32_t weigh_layer(const Layer& layer, const Layer& weights) {
  simd::Ints total = {};
#pragma GCC unroll 2
  for (int i = 0; i < Network::kHidden; i += simd::kLanes) total += weigh(simd::load(&layer[i]), &weights[i]);
  return simd::sum(total);
}

// after = before + added - each removed. Weighing in the same pass saves loading the result again.
// Unrolled further, it makes a browser's compiler spill its vectors to the stack.
template <bool Weigh, typename... Removed>
[[gnu::noinline]] std::int32_t apply(std::int16_t* after, const std::int16_t* before,
                                     const std::int16_t* weights, const std::int16_t* added,
                                     const Removed*... removed) {
  simd::Ints total = {};
#pragma GCC unroll 2
  for (int i = 0; i < Network::kHidden; i += simd::kLanes) {
    const simd::Shorts values =
        ((simd::load(before + i) + simd::load(added + i)) - ... - simd::load(removed + i));
    simd::store(after + i, values);
    if constexpr (Weigh) total += weigh(values, weights + i);
  }
  return simd::sum(total);
}

}  // namespace

void AccumulatorStack::set_network(const Network& network) {
  network_ = &network;
  for (auto& by_mirror : snapshots_) by_mirror.fill({network.hidden_biases, {}});
}

void AccumulatorStack::set_root(const Board& position) {
  top_ = 0;
  for (const Color side : kColors) refresh(position, side, Viewpoint(side, position.king(side)));
}

Score AccumulatorStack::evaluate(const Board& position) {
  const int output = Network::output_for(count(position.occupied()));
  const auto& [own_weights, other_weights] = network_->output_weights[output];
  return network_->score(output, weigh_side(position, position.turn(), own_weights) +
                                     weigh_side(position, ~position.turn(), other_weights));
}

std::int32_t AccumulatorStack::weigh_side(const Board& position, Color side, const Layer& output_weights) {
  const Viewpoint viewpoint(side, position.king(side));
  int known = top_;
  while (!changes_[known].is_computed[side] && !changes_[known].needs_refresh[side]) --known;
  if (!changes_[known].is_computed[side]) [[unlikely]] {
    refresh(position, side, viewpoint);
    known = top_;
  }
  if (known == top_) return weigh_layer(layers_[top_][side], output_weights);
  while (++known < top_) update<false>(known, side, viewpoint, output_weights);
  return update<true>(top_, side, viewpoint, output_weights);
}

template <bool Weigh>
std::int32_t AccumulatorStack::update(int ply, Color side, Viewpoint viewpoint, const Layer& output_weights) {
  Change& change = changes_[ply];
  change.is_computed[side] = true;
  const auto row = [&](int plain) { return network_->input_weights[viewpoint.input(plain)].data(); };
  std::int16_t* after = layers_[ply][side].data();
  const std::int16_t* before = layers_[ply - 1][side].data();
  if (change.rook_added != kNothing) [[unlikely]] {
    apply<false>(after, before, nullptr, row(change.rook_added), row(change.captured));
    return apply<Weigh>(after, after, output_weights.data(), row(change.added), row(change.removed));
  }
  if (change.captured == kNothing) {
    return apply<Weigh>(after, before, output_weights.data(), row(change.added), row(change.removed));
  }
  return apply<Weigh>(after, before, output_weights.data(), row(change.added), row(change.removed),
                      row(change.captured));
}

void AccumulatorStack::refresh(const Board& position, Color side, Viewpoint viewpoint) {
  Snapshot& snapshot = snapshots_[side][viewpoint.is_mirrored() ? 1 : 0];
  FixedList<const std::int16_t*, kSquareCount> added;
  FixedList<const std::int16_t*, kSquareCount> removed;
  for (int index = 0; index < kPieceCount; ++index) {
    const auto piece = static_cast<Piece>(index);
    const Bitboard now = position.pieces(color_of(piece), type_of(piece));
    for (const Square square : Squares(now ^ snapshot.pieces[piece])) {
      (contains(now, square) ? added : removed)
          .push_back(network_->input_weights[viewpoint.input(piece, square)].data());
    }
    snapshot.pieces[piece] = now;
  }

  for (int start = 0; start < Network::kHidden; start += kBlock) {
    std::array<simd::Shorts, kBlockVectors> block;
    const auto each = [start](auto action) {
#pragma GCC unroll 8
      for (int i = 0; i < kBlockVectors; ++i) action(i, start + i * simd::kLanes);
    };
    each([&](int i, int at) { block[i] = simd::load(&snapshot.layer[at]); });
    for (const std::int16_t* row : added) each([&](int i, int at) { block[i] += simd::load(row + at); });
    for (const std::int16_t* row : removed) each([&](int i, int at) { block[i] -= simd::load(row + at); });
    each([&](int i, int at) {
      simd::store(&snapshot.layer[at], block[i]);
      simd::store(&layers_[top_][side][at], block[i]);
    });
  }
  changes_[top_].is_computed[side] = true;
}

}  // namespace jackdaw
