#pragma once

// A struct lists its fields once; its hash, snapshot and JSON all follow from that list.
//
//     struct Bullet {
//         Vec2 position;
//         int damage_hp = 0;
//         PENTAGLOW_FIELDS(position, damage_hp)
//     };
//
// A field may be a bool, a fixed-width integer, a float, a double, a string, a Vec2, a named enum,
// another such struct, or a vector, array, optional or variant of these. Field and enum names are
// keys in stored files, and a variant is stored by index: add to them, never rename or reorder.

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

/// Goes last in a struct and names every field. Leaving one out does not compile.
#define PENTAGLOW_FIELDS(...)                                                                      \
    static constexpr std::string_view field_list = #__VA_ARGS__;                                   \
    auto fields() {                                                                                \
        return std::tie(__VA_ARGS__);                                                              \
    }                                                                                              \
    auto fields() const {                                                                          \
        return std::tie(__VA_ARGS__);                                                              \
    }                                                                                              \
    void every_field_is_listed() const {                                                           \
        [[maybe_unused]] const auto& [__VA_ARGS__] = *this;                                        \
    }

namespace pentaglow {

template <class T>
concept Described = requires(T& value) { value.fields(); };

/// The names in a described struct's list, in order.
template <Described T>
inline constexpr auto field_names = [] {
    std::array<std::string_view, std::tuple_size_v<decltype(std::declval<T&>().fields())>> result;
    std::string_view rest = T::field_list;
    for (std::string_view& name : result) {
        rest.remove_prefix(rest.find_first_not_of(", "));
        name = rest.substr(0, rest.find_first_of(", "));
        rest.remove_prefix(name.size());
    }
    return result;
}();

/// Calls `visit(name, field)` for each field, in order.
template <class T, class Visit>
void for_each_field(T& value, Visit visit) {
    std::apply(
        [&](auto&... field) {
            std::size_t index = 0;
            (visit(field_names<std::remove_const_t<T>>[index++], field), ...);
        },
        value.fields());
}

/// Names an enum whose values count up from 0. Beside the enum, write:
///
///     constexpr auto enum_names(Mode) { return names("standard", "ctf"); }
template <class... Text>
constexpr std::array<std::string_view, sizeof...(Text)> names(const Text&... text) {
    return {text...};
}

template <class T>
concept NamedEnum = std::is_enum_v<T> && requires(T value) { enum_names(value); };

template <NamedEnum E>
inline constexpr auto names_of = enum_names(E{});

template <NamedEnum E>
inline constexpr std::size_t count_of = names_of<E>.size();

template <NamedEnum E>
inline constexpr auto values_of = [] {
    std::array<E, count_of<E>> values{};
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = static_cast<E>(i);
    }
    return values;
}();

template <class E>
    requires std::is_enum_v<E>
constexpr std::size_t index_of(E value) {
    return static_cast<std::size_t>(value);
}

template <NamedEnum E>
constexpr std::string_view name_of(E value) {
    return names_of<E>[index_of(value)];
}

/// Whether T is some `Template<...>`.
template <class T, template <class...> class Template>
inline constexpr bool is_instance = false;

template <template <class...> class Template, class... Arguments>
inline constexpr bool is_instance<Template<Arguments...>, Template> = true;

/// Gives `value` a default alternative number `index`, which must exist.
template <class... Alternatives>
void select_alternative(std::variant<Alternatives...>& value, std::size_t index) {
    std::size_t candidate = 0;
    ((candidate++ == index ? void(value = Alternatives{}) : void()), ...);
}

} // namespace pentaglow
