#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "eval/network.h"
#include "search/level.h"
#include "search/move_picker.h"
#include "search/node.h"
#include "search/time_budget.h"

namespace jackdaw {

// Room for the positions that a search evaluates, for the generator of training data. Each takes the first
// place.
template <typename Variant>
using BasicPositionLog = std::span<typename Variant::Position>;

// One search, as all of its threads see it.
template <typename Variant>
struct SearchJob {
  const typename Variant::Root& root;
  const SearchLimits& limits;
  HashTable& table;
  BasicSearchListener<typename Variant::Move>& listener;
  TimeBudget time;
  const Handicap* handicap = nullptr;
  BasicPositionLog<Variant>* log = nullptr;
  std::atomic<bool> stop = false;
  // Each thread adds its nodes in batches, as an atomic write is slow in WebAssembly.
  std::atomic<std::uint64_t> nodes = 0;
};

// One thread's search. Threads share only the hash table, through which each profits from the others' work.
// deepening.h drives it; pvs.h and quiescence.h are the two searches; the *_steps.h files hold their steps.
// chess_variant.h says what a Variant provides.
template <typename Variant>
class Searcher {
 public:
  using Move = typename Variant::Move;
  using Job = SearchJob<Variant>;
  using Report = BasicSearchReport<Move>;

  Searcher();

  void set_network(const Network* network) { evaluator_.set_network(network); }
  void forget();
  // The leader watches the limits and reports progress. The others run until the job is stopped.
  void run(Job& job, bool is_leader);
  Report report(const Job& job) const;

 private:
  using Undo = typename Variant::Position::Undo;
  using Picker = MovePicker<Variant>;
  using Frame = BasicFrame<Move>;
  using Node = BasicNode<Move>;
  using Candidate = BasicCandidate<Move>;
  using Failures = BasicFailures<Move>;
  using Variation = FixedList<Move, kMaxPly + 1>;

  struct RootMove {
    Move move;
    // -kInfinity unless it was among the best when last searched.
    Score score = -kInfinity;
    // As of the last finished iteration.
    Score previous_score = -kInfinity;
    std::uint64_t nodes = 0;
    // The last line that was found for it, and that line's score.
    Variation replies;
    Score line_score = kNoScore;
  };

  // Frames before the root let a node look back without testing its ply.
  static constexpr int kFramesBeforeRoot = 4;

  // deepening.h
  void prepare();
  void search_line(int depth);
  void sort_root_moves(std::size_t first, std::size_t last);
  bool has_searched_enough(Confidence& confidence, Move previous_best) const;
  void note_score(Score score);
  void poll();
  void publish_nodes();
  RootMove* find_root_move(Move move);
  void score_root_move(const Node& node, Move move, Score score, const Variation& replies,
                       std::uint64_t nodes);

  // pvs.h
  template <NodeKind Kind>
  Score search(Frame* frame, Score alpha, Score beta, int depth, bool expects_cutoff);
  template <NodeKind Kind>
  Score search_moves(Node& node);
  template <NodeKind Kind>
  Score search_move(const Node& node, const Candidate& candidate, int depth);
  template <NodeKind Kind>
  Score descend(Frame* child, Score alpha, Score beta, int depth, bool expects_cutoff);
  template <NodeKind Kind>
  Score conclude(Node& node, const Failures& failures);

  // quiescence.h
  template <NodeKind Kind>
  Score quiesce(Frame* frame, Score alpha, Score beta);
  template <NodeKind Kind>
  void search_captures(Node& node, Picker& picker);
  template <NodeKind Kind>
  void search_evasions(Node& node);
  bool is_hopeless_capture(Node& node, Move move);

  // prelude_steps.h
  template <NodeKind Kind>
  Score search_preludes(Frame* frame, Score alpha, Score beta, int depth, bool expects_cutoff);
  template <NodeKind Kind>
  Score search_prelude(const Node& node, Move prelude);
  template <NodeKind Kind>
  Score quiesce_after_prelude(Frame* frame, Score alpha, Score beta);
  void lead_line_with(Move prelude, int ply);

  // node_steps.h
  Undo make(Frame* frame, Move move);
  void unmake(Move move, const Undo& undo);
  bool is_draw(const Frame* frame) const;
  std::optional<Score> score_without_search(Node& node);
  void probe_hash(Node& node, bool is_pv);
  void store_hash(const Node& node, Score score, Bound bound, int depth);
  void evaluate(Node& node);
  QuietHistory quiet_history(const Frame* frame, const Threats& threats);
  bool overlooks(const Frame* frame, Move move) const;
  template <NodeKind Kind>
  bool accept_score(Node& node, Move move, Score score);

  // pruning_steps.h
  std::optional<Score> cut_by_hash(const Node& node);
  void adjust_depth_in_hindsight(Node& node);
  std::optional<Score> prune_node(Node& node);
  std::optional<Score> prune_by_razoring(const Node& node);
  std::optional<Score> prune_by_reverse_futility(const Node& node);
  std::optional<Score> prune_by_null_move(const Node& node);
  std::optional<Score> prune_by_good_capture(Node& node);
  bool prune_move(Node& node, const Candidate& candidate, Picker& picker);
  bool loses_more_than(const Candidate& candidate, Score allowance) const;

  // depth_steps.h
  struct Extension {
    int plies = 0;
    std::optional<Score> cutoff = std::nullopt;
  };
  Candidate examine(const Node& node, const Threats& threats, Move move);
  bool is_desperate_check(const Node& node) const;
  template <NodeKind Kind>
  Extension extend_hash_move(const Node& node, const Candidate& candidate);
  template <NodeKind Kind>
  int late_move_reduction(const Node& node, const Candidate& candidate) const;

  // learning_steps.h
  void learn_from_best_move(const Node& node, const Failures& failures);
  void learn_from_fail_low(const Node& node);
  void learn_correction(const Node& node, Bound bound);

  typename Variant::Position position_ = Variant::any_position();
  Job* job_ = nullptr;
  HashTable* table_ = nullptr;
  const Handicap* handicap_ = nullptr;
  BasicPositionLog<Variant>* log_ = nullptr;
  bool is_leader_ = false;
  bool stopped_ = false;
  std::uint64_t nodes_ = 0;
  std::uint64_t published_nodes_ = 0;
  std::uint64_t next_poll_ = 0;
  int root_depth_ = 0;
  int finished_depth_ = 0;
  int deepest_ply_ = 0;
  // Of the best move over the last few iterations.
  Score average_score_ = kNoScore;
  ByColor<Score> optimism_ = {};
  // No passing above this ply while a null move's result is being verified.
  int null_move_floor_ = 0;
  // With several lines wanted, the root moves before this index have theirs already.
  std::size_t line_index_ = 0;
  std::size_t line_count_ = 0;
  std::vector<RootMove> root_moves_;

  // Only the last hundred plies of the game matter, as after that the fifty-move rule draws anyway.
  static constexpr int kKeysBeforeRoot = 100;
  std::array<Key, kKeysBeforeRoot + kMaxPly + 1> keys_;
  std::array<Frame, kFramesBeforeRoot + kMaxPly + 3> frames_;
  std::array<Variation, kMaxPly + 2> lines_;
  // 32 times the natural logarithm.
  std::array<std::uint8_t, Variant::kMostTried> logarithms_;
  typename Variant::Evaluator evaluator_;
  typename Variant::History history_;
  CorrectionHistory corrections_;
};

}  // namespace jackdaw
