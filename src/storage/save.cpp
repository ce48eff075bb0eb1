#include "storage/save.hpp"

#include "core/json_document.hpp"

namespace pentaglow::storage {

std::string add_pilot(std::string save, std::string_view pilot) {
    // Spliced in as text: a large world is not worth parsing again for this.
    save.erase(save.rfind('}'));
    return save.append(",\"pilot\":").append(pilot).append("}\n");
}

std::optional<StoredPilot> find_pilot(std::string_view save) {
    const Result<JsonDocument> document = JsonDocument::parse(save);
    if (!document) {
        return std::nullopt;
    }
    Faults unused;
    const JsonNode root = document->root(unused);
    const JsonNode pilot = root["pilot"];
    if (!pilot.present() || pilot.is_null()) {
        return std::nullopt;
    }
    return StoredPilot{pilot.dump(),
                       static_cast<int>(root["rules"].integer(1, INT32_MAX).value_or(0))};
}

Faults pilot_faults(Faults faults) {
    for (Fault& fault : faults) {
        const std::string_view head =
            std::string_view(fault.path).substr(0, fault.path.find_first_of(".["));
        if (head != "pilot") {
            fault.path.insert(0, head.empty() ? "pilot" : "pilot.");
        }
    }
    return faults;
}

} // namespace pentaglow::storage
