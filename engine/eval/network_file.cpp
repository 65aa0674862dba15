#include "eval/network_file.h"

#include "eval/row_packing.h"

namespace jackdaw {
namespace {

constexpr std::array<char, 4> kMagic = {'J', 'D', 'N', 'N'};
constexpr std::uint16_t kVersion = 3;

struct Header {
  std::array<char, 4> magic;
  std::uint16_t version;
  std::uint16_t hidden;
  // Of all that follows the header.
  std::uint32_t size;
  std::uint32_t checksum;
};

// FNV-1a.
std::uint32_t checksum(std::span<const std::uint8_t> bytes) {
  std::uint32_t hash = 2166136261;
  for (const std::uint8_t byte : bytes) hash = (hash ^ byte) * 16777619;
  return hash;
}

// The weights that are packed. The rest are stored as they are, before them.
template <typename Row>
auto packed_rows(auto& network) {
  std::array<Row, Network::kInputs + 2 * kMaterialClasses> all;
  auto next = std::ranges::copy(network.input_weights, all.begin()).out;
  for (auto& head : network.heads) next = std::ranges::copy(head.hidden_weights, next).out;
  return all;
}

}  // namespace

Result<std::unique_ptr<Network>> parse_network(std::span<const std::uint8_t> bytes) {
  ByteReader reader = {bytes};
  const auto header = reader.next<Header>();
  if (reader.ran_out) return Error{"The network file is cut short"};
  if (header.magic != kMagic) return Error{"The file is not a Jackdaw network"};
  if (header.version != kVersion || header.hidden != kHiddenSize) {
    return Error{"The network file was made for another version of Jackdaw"};
  }
  if (reader.rest.size() < header.size) return Error{"The network file is cut short"};
  if (header.checksum != checksum(reader.rest)) return Error{"The network file is damaged"};

  auto network = std::make_unique<Network>();
  reader.read(network->hidden_biases);
  for (Head& head : network->heads) reader.read(head.mixer);
  if (!rows::unpack(reader, packed_rows<rows::Row>(*network)) || !reader.ended_exactly())
    return Error{"The network file is damaged"};
  return network;
}

std::vector<std::uint8_t> make_network_file(const Network& network) {
  std::vector<std::uint8_t> body;
  append_bytes(body, network.hidden_biases);
  for (const Head& head : network.heads) append_bytes(body, head.mixer);
  rows::pack(packed_rows<rows::ConstRow>(network), body);

  std::vector<std::uint8_t> file;
  append_bytes(
      file, Header{kMagic, kVersion, kHiddenSize, static_cast<std::uint32_t>(body.size()), checksum(body)});
  file.insert(file.end(), body.begin(), body.end());
  return file;
}

}  // namespace jackdaw
