// Keeps each output apart from every input and every other output, however the paths are spelt or linked.
#pragma once

#include <sys/stat.h>

#include <filesystem>
#include <set>
#include <string>

namespace ouro::cli {

// Each word of a shell command that names a file.
std::set<std::string> files_named_in(const std::string& command);

// These throw InputError at a clash, whichever of the two is named first.
void note_input(const std::string& path, const struct stat& facts);
// A bot's command is not ours to read, so every word of it that names a file counts.
void note_inputs_named_in(const std::string& command);
void claim_output(const std::filesystem::path& path);

// The descriptor on which the shell has already opened this file for writing, as in `--trace /dev/stdout >>
// log`, or -1. "-" is standard output.
int inherited_descriptor(const std::string& path);
// Under any name, unless that is a sink such as /dev/null.
bool is_standard_output(const std::string& path);
// Where a write would land, even through a link to a file that is not there yet.
std::filesystem::path follow_links(std::filesystem::path path);

}  // namespace ouro::cli
