// Mirrored by PgnFileHandle in types.ts.
#include <emscripten/bind.h>

#include "describe.h"
#include "game/pgn_reader.h"
#include "notation/fen.h"

namespace jackdaw {
namespace {

class PgnFile {
 public:
  explicit PgnFile(std::string text) : text_(std::move(text)), reader_(text_) {}

  // The next few games; none after the last. Batches keep the module's memory from growing with the answer.
  std::string read_batch() {
    constexpr std::size_t kBatchBytes = 1 << 16;
    Json json;
    json.begin_array();
    while (json.size() < kBatchBytes) {
      const std::optional<PgnGame> game = reader_.next();
      if (!game) break;
      describe(*game, json);
    }
    return json.end_array().finish();
  }

 private:
  void describe(const PgnGame& game, Json& json) const {
    const auto start = static_cast<int>(game.text.data() - text_.data());
    describe_tags(game.record.tags, json.begin_object().key("tags"));
    json.key("plies").number(game.plies).key("finalFen").text(make_fen(game.final_position));
    json.key("start").number(start).key("end").number(start + static_cast<int>(game.text.size()));
    if (game.error) {
      json.key("error").begin_object().key("line").number(game.error->place.line);
      json.key("column")
          .number(game.error->place.column)
          .key("message")
          .text(game.error->message)
          .end_object();
    }
    json.end_object();
  }

  std::string text_;
  PgnReader reader_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(pgn) {
  emscripten::class_<PgnFile>("PgnFile").constructor<std::string>().function("readBatch",
                                                                             &PgnFile::read_batch);
}

}  // namespace jackdaw
