// Mirrored by PgnFileHandle in types.ts.
#include <cstdint>
#include <cstring>

#include "boundary.h"
#include "describe.h"
#include "game/identity.h"
#include "game/pgn_reader.h"
#include "notation/fen.h"
#include "notation/text.h"

namespace jackdaw::pgn_binding {

struct PgnFile {
  std::string text;
  PgnReader reader = PgnReader(text, PgnReader::Comments::kSkip);
  int games_read = 0;
  std::size_t counted_bytes = 0;
  int counted_units = 0;

  // The index in JavaScript's string of a place at or after the last one asked for. Slicing that string is
  // much quicker than decoding each game.
  int utf16_index(const char* place) {
    for (const auto end = static_cast<std::size_t>(place - text.data()); counted_bytes < end;) {
      // Nearly all of a PGN is ASCII, in which a byte is a unit.
      std::uint64_t eight = ~std::uint64_t{0};
      if (counted_bytes + sizeof(eight) <= end) std::memcpy(&eight, &text[counted_bytes], sizeof(eight));
      if ((eight & 0x8080808080808080) == 0) {
        counted_bytes += sizeof(eight);
        counted_units += sizeof(eight);
        continue;
      }
      const auto byte = static_cast<unsigned char>(text[counted_bytes++]);
      counted_units += byte >= 0xf0 ? 2 : (byte & 0xc0) == 0x80 ? 0 : 1;
    }
    return counted_units;
  }
};

namespace {

void describe(PgnFile& file, const PgnGame& game, const OpeningNames* names, Json& json) {
  const Record& record = game.record;
  describe_tags(record.tags, json.begin_object().key("tags"));
  json.key("plies").number(game.plies).key("finalFen").text(make_fen(game.final_position));
  json.key("pgn").begin_array().number(file.utf16_index(game.text.data()));
  json.number(file.utf16_index(game.text.data() + game.text.size())).end_array();
  json.key("id").text(make_hex(game_identity(record), 16));
  if (names != nullptr) describe_opening(*names, record, record.tree.main_line_node(), json.key("opening"));
  if (const std::optional<PgnError>& error = game.error) {
    json.key("error").begin_object().key("game").number(file.games_read);
    json.key("line").number(error->place.line).key("column").number(error->place.column);
    json.key("text").text(error->text).key("message").text(error->message).end_object();
  }
  json.end_object();
}

}  // namespace

[[clang::export_name("PgnFile_new")]] PgnFile* create(Text text) { return new PgnFile{text.take()}; }

[[clang::export_name("PgnFile_delete")]] void destroy(PgnFile* file) { delete file; }

// The next few games; none after the last. Batches keep the module's memory from growing with the answer.
[[clang::export_name("PgnFile_readBatch")]] void read_batch(PgnFile& file, const OpeningNames* names) {
  constexpr std::size_t kBatchBytes = 1 << 17;
  Json json;
  json.begin_array();
  for (std::size_t read = 0; json.size() < kBatchBytes && read < 8 * kBatchBytes;) {
    const std::optional<PgnGame> game = file.reader.next();
    if (!game) break;
    ++file.games_read;
    read += game->text.size();
    describe(file, *game, names, json);
  }
  reply(json.end_array());
}

[[clang::export_name("PgnFile_countRemaining")]] int count_remaining(const PgnFile& file, int most) {
  return file.reader.count_remaining(most);
}

}  // namespace jackdaw::pgn_binding
