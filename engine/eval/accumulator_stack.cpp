#include "eval/accumulator_stack.h"

#include "chess/fixed_list.h"
#include "eval/simd.h"

namespace jackdaw {
namespace {

// A refresh keeps this many vectors in registers while it goes through the changed pieces.
constexpr int kBlockVectors = 8;
constexpr int kBlock = kBlockVectors * simd::kLanes;
static_assert(kHiddenSize % kBlock == 0);

// The weighted sums of the values that `hidden_at` gives. Unrolled further, it makes a browser's compiler
// spill its vectors to the stack.
[[gnu::always_inline]] inline void weigh(auto hidden_at, const std::int8_t* weights, Head::Sums& sums) {
#pragma GCC unroll 1
  for (int stretch = 0; stretch < Head::kStretches; ++stretch) {
    simd::Ints total = {};
#pragma GCC unroll 2
    for (int i = stretch * Head::kStretch; i < (stretch + 1) * Head::kStretch; i += simd::kLanes)
      total += Head::weigh(hidden_at(i), weights + i);
    sums[stretch] = simd::fold(total);
  }
}

// after = before + added - each removed. Weighing in the same pass saves loading the result again.
template <bool Weigh, typename... Removed>
[[gnu::noinline]] void apply(std::int16_t* after, const std::int16_t* before, const std::int8_t* weights,
                             Head::Sums& sums, const std::int8_t* added, const Removed*... removed) {
  const auto update = [=](int i) {
    const simd::Shorts values =
        ((simd::load(before + i) + simd::widen(added + i)) - ... - simd::widen(removed + i));
    simd::store(after + i, values);
    return values;
  };
  if constexpr (Weigh) {
    weigh(update, weights, sums);
  } else {
#pragma GCC unroll 2
    for (int i = 0; i < kHiddenSize; i += simd::kLanes) update(i);
  }
}

}  // namespace

void AccumulatorStack::set_network(const Network& network) {
  network_ = &network;
  for (auto& by_mirror : snapshots_) by_mirror.fill({network.hidden_biases, {}});
}

void AccumulatorStack::set_root(const Board& position) {
  forget_moves();
  for (const Color side : kColors) refresh(position, side, Viewpoint(side, position.king(side)));
}

Score AccumulatorStack::evaluate(const Board& position) {
  const Head& head = network_->heads[material_class(position)];
  std::array<Head::Sums, 2> sums;
  weigh_side(position, position.turn(), head.hidden_weights[0], sums[0]);
  weigh_side(position, ~position.turn(), head.hidden_weights[1], sums[1]);
  return Head::to_score(head.run(sums).output);
}

void AccumulatorStack::weigh_side(const Board& position, Color side, const WeightRow& weights,
                                  Head::Sums& sums) {
  const Viewpoint viewpoint(side, position.king(side));
  int known = top_;
  while (!changes_[known].is_computed[side] && !changes_[known].needs_refresh[side]) --known;
  if (!changes_[known].is_computed[side]) [[unlikely]] {
    refresh(position, side, viewpoint);
    known = top_;
  }
  if (known == top_) {
    const std::int16_t* hidden = layers_[top_][side].data();
    weigh([hidden](int i) { return simd::load(hidden + i); }, weights.data(), sums);
    return;
  }
  while (++known < top_) update<false>(known, side, viewpoint, weights, sums);
  update<true>(top_, side, viewpoint, weights, sums);
}

template <bool Weigh>
void AccumulatorStack::update(int ply, Color side, Viewpoint viewpoint, const WeightRow& weights,
                              Head::Sums& sums) {
  Change& change = changes_[ply];
  change.is_computed[side] = true;
  const auto row = [&](int plain) { return network_->input_weights[viewpoint.input(plain)].data(); };
  std::int16_t* after = layers_[ply][side].data();
  const std::int16_t* before = layers_[ply - 1][side].data();
  if (change.rook_added != kNothing) [[unlikely]] {
    apply<false>(after, before, nullptr, sums, row(change.rook_added), row(change.captured));
    apply<Weigh>(after, after, weights.data(), sums, row(change.added), row(change.removed));
  } else if (change.captured == kNothing) {
    apply<Weigh>(after, before, weights.data(), sums, row(change.added), row(change.removed));
  } else {
    apply<Weigh>(after, before, weights.data(), sums, row(change.added), row(change.removed),
                 row(change.captured));
  }
}

void AccumulatorStack::refresh(const Board& position, Color side, Viewpoint viewpoint) {
  Snapshot& snapshot = snapshots_[side][viewpoint.is_mirrored() ? 1 : 0];
  FixedList<const std::int8_t*, kSquareCount> added;
  FixedList<const std::int8_t*, kSquareCount> removed;
  for (int index = 0; index < kPieceCount; ++index) {
    const auto piece = static_cast<Piece>(index);
    const Bitboard now = position.pieces(color_of(piece), type_of(piece));
    for (const Square square : Squares(now ^ snapshot.pieces[piece])) {
      (contains(now, square) ? added : removed)
          .push_back(network_->input_weights[viewpoint.input(piece, square)].data());
    }
    snapshot.pieces[piece] = now;
  }

  for (int start = 0; start < kHiddenSize; start += kBlock) {
    std::array<simd::Shorts, kBlockVectors> block;
    const auto each = [start](auto action) {
#pragma GCC unroll 8
      for (int i = 0; i < kBlockVectors; ++i) action(i, start + i * simd::kLanes);
    };
    each([&](int i, int at) { block[i] = simd::load(&snapshot.layer[at]); });
    for (const std::int8_t* row : added) each([&](int i, int at) { block[i] += simd::widen(row + at); });
    for (const std::int8_t* row : removed) each([&](int i, int at) { block[i] -= simd::widen(row + at); });
    each([&](int i, int at) {
      simd::store(&snapshot.layer[at], block[i]);
      simd::store(&layers_[top_][side][at], block[i]);
    });
  }
  changes_[top_].is_computed[side] = true;
}

}  // namespace jackdaw
