#include "client/render/image.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace pentaglow::client {

std::string to_png(const Image& image) {
    Bytes rgb;
    rgb.reserve(image.rgba.size() / 4 * 3);
    for (std::size_t i = 0; i < image.rgba.size(); ++i) {
        if (i % 4 != 3) {
            rgb.push_back(image.rgba[i]);
        }
    }
    std::string png;
    const auto append = [](void* target, void* bytes, int count) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(bytes), count);
    };
    stbi_write_png_to_func(append, &png, image.width, image.height, 3, rgb.data(), 0);
    return png;
}

} // namespace pentaglow::client
