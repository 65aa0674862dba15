// The search of chess as its worker sees it.
#include <string>

#include "engine_binding.h"
#include "notation/fen.h"
#include "notation/san.h"
#include "notation/uci_move.h"
#include "review/judge.h"
#include "review_objects.h"

namespace jackdaw {
namespace {

Result<SearchRoot> root_of(const val& request) {
  const Result<Position> start = parse_fen(request["startFen"].as<std::string>());
  if (!start) return start.error();
  SearchRoot root(*start);
  const val moves = request["moves"];
  for (int index = 0; index < moves["length"].as<int>(); ++index) {
    const Result<Move> move = parse_uci_move_or_pass(root.position, moves[index].as<std::string>());
    if (!move) return move.error();
    root.play(*move);
  }
  return root;
}

val describe(const SearchReport& report, bool chess960) {
  return describe_report(report, [chess960](Move move) { return make_uci_move(move, chess960); });
}

class ProgressListener : public HostListener<Move> {
 public:
  ProgressListener(const val& host, bool chess960) : HostListener(host), chess960_(chess960) {}

  void on_progress(const SearchReport& report) override {
    host_.call<void>("onProgress", describe(report, chess960_));
  }

 private:
  bool chess960_;
};

class SearchModule : public EngineHolder<ChessVariant> {
 public:
  val search(const val& request, const val& host) {
    const Result<SearchRoot> root = root_of(request);
    if (!root) return val(root.error().message);
    const bool chess960 = request["chess960"].isTrue();
    ProgressListener listener(host, chess960);
    return describe(engine_.search(*root, limits_of(request), listener), chess960);
  }

  val judge(const val& request, const val& host) {
    const Result<SearchRoot> root = root_of(request);
    if (!root) return val(root.error().message);
    const Result<Move> move = parse_san(root->position, request["move"].as<std::string>());
    if (!move) return val(move.error().message);
    const bool chess960 = request["chess960"].isTrue();
    HostListener<Move> listener(host);
    const Verdict verdict = judge_move(engine_, *root, *move, request["isTheory"].isTrue(), listener);
    return describe_verdict(root->position, verdict, chess960);
  }

  val summarise(const val& request, const val& /*host*/) { return describe_summary(request["moves"]); }
};

EMSCRIPTEN_BINDINGS(search) {
  SearchModule::bind<SearchModule>()
      .function("search", &SearchModule::search)
      .function("judge", &SearchModule::judge)
      .function("summarise", &SearchModule::summarise);
}

}  // namespace
}  // namespace jackdaw
