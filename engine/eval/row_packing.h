#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "eval/byte_stream.h"
#include "eval/row_model.h"

namespace jackdaw::rows {

// Appends the tables of frequencies, a recipe for each row, and the coded errors.
void pack(std::span<const ConstRow> rows, std::vector<std::uint8_t>& bytes);
// Returns false if the bytes make no sense.
bool unpack(ByteReader& reader, std::span<const Row> rows);

}  // namespace jackdaw::rows
