#include "client/platform/window.hpp"

#include "client/render/renderer.hpp"
#include "core/fault.hpp"

#include <SDL.h>

namespace pentaglow::client {
namespace {

static_assert(static_cast<int>(Key::Space) == SDL_SCANCODE_SPACE &&
              static_cast<int>(Key::Up) == SDL_SCANCODE_UP &&
              static_cast<int>(Key::MouseLeft) == SDL_NUM_SCANCODES);

constexpr int smallest_window = 200;

// SDL falls back on drivers that show nothing, where a game would run unseen for ever.
bool has_fallen_back_on_no_display() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const char* asked = SDL_getenv("SDL_VIDEODRIVER");
    return (driver == "offscreen" || driver == "dummy" || driver == "evdev") &&
           (asked == nullptr || driver != asked);
}

Vec2 screen_size() {
    SDL_DisplayMode mode{};
    return SDL_GetDesktopDisplayMode(0, &mode) == 0
               ? Vec2{static_cast<float>(mode.w), static_cast<float>(mode.h)}
               : stage.size();
}

void take_key(UserInput& input, const SDL_KeyboardEvent& event) {
    const SDL_Keysym& key = event.keysym;
    if (event.state == SDL_RELEASED) {
        input.release(static_cast<Key>(key.scancode));
    } else if ((key.mod & KMOD_CTRL) != 0 &&
               (key.sym == SDLK_d || key.scancode == SDL_SCANCODE_D)) {
        input.overlay_toggled ^= event.repeat == 0;
    } else if (key.sym == SDLK_F11 || ((key.mod & KMOD_ALT) != 0 && key.sym == SDLK_RETURN)) {
        input.fullscreen_toggled ^= event.repeat == 0;
    } else if (event.repeat == 0 || input.held(static_cast<Key>(key.scancode))) {
        input.press(static_cast<Key>(key.scancode));
    }
}

void take_button(UserInput& input, const SDL_MouseButtonEvent& event) {
    if (event.button > SDL_BUTTON_RIGHT) {
        return;
    }
    const auto key = static_cast<Key>(static_cast<int>(Key::MouseLeft) + event.button - 1);
    if (event.state == SDL_PRESSED) {
        input.press(key);
    } else {
        input.release(key);
    }
}

} // namespace

Result<std::unique_ptr<Window>> Window::open(const WindowRequest& request) {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // With no window to close, Ctrl+C should end the program as it ends any other.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, request.unseen ? "1" : "0");
    std::unique_ptr<Window> window(new Window);

    std::vector<const char*> drivers{nullptr};
    if (request.unseen) {
        drivers.insert(drivers.begin(), "offscreen");
    }
    std::string reason;
    for (const char* driver : drivers) {
        if (SDL_VideoInit(driver) != 0) {
            reason =
                reason.empty() ? std::string("there is no display: ") + SDL_GetError() : reason;
        } else if (!request.unseen && has_fallen_back_on_no_display()) {
            reason = "there is no display to open a window on";
        } else if (window->create(request, true) || window->create(request, false)) {
            return window;
        } else {
            reason = std::string("there is no usable OpenGL (ES 3.0 or 3.3): ") + SDL_GetError();
        }
    }
    return failure("", reason);
}

bool Window::create(const WindowRequest& request, bool embedded) {
    SDL_GL_ResetAttributes();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        embedded ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, embedded ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(channel, 8);
    }
    const Vec2 size = request.size.value_or(screen_size());
    const Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (request.unseen ? SDL_WINDOW_HIDDEN : 0) |
                         (request.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window_ = SDL_CreateWindow("Pentaglow", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                               static_cast<int>(size.x), static_cast<int>(size.y), flags);
    context_ = window_ != nullptr ? SDL_GL_CreateContext(window_) : nullptr;
    if (context_ == nullptr) {
        const std::string error = SDL_GetError();
        destroy();
        SDL_SetError("%s", error.c_str());
        return false;
    }
    embedded_ = embedded;
    SDL_SetWindowMinimumSize(window_, smallest_window, smallest_window);
    SDL_GL_SetSwapInterval(1);
    // Or an input method would swallow held keys.
    SDL_StopTextInput();
    return true;
}

void Window::destroy() {
    if (context_ != nullptr) {
        SDL_GL_DeleteContext(std::exchange(context_, nullptr));
    }
    if (window_ != nullptr) {
        SDL_DestroyWindow(std::exchange(window_, nullptr));
    }
}

Window::~Window() {
    destroy();
    SDL_VideoQuit();
    SDL_Quit();
}

GlContext Window::gl() const {
    return {SDL_GL_GetProcAddress, embedded_};
}

Vec2 Window::pixels() const {
    int width = 0;
    int height = 0;
    SDL_GL_GetDrawableSize(window_, &width, &height);
    return {static_cast<float>(std::max(width, 1)), static_cast<float>(std::max(height, 1))};
}

bool Window::is_fullscreen() const {
    return (SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) != 0;
}

bool Window::is_minimised() const {
    return (SDL_GetWindowFlags(window_) & SDL_WINDOW_MINIMIZED) != 0;
}

const UserInput& Window::poll() {
    input_ = input_.carried_over();
    // A menu takes one press a frame, so that on a slow machine quick presses keep their order.
    // Repeats do not count: they can come faster than frames, and would queue without end.
    const auto has_enough = [&] { return !captured_ && input_.keys_pressed.any(); };
    for (SDL_Event event; !has_enough() && SDL_PollEvent(&event) != 0;) {
        switch (event.type) {
        case SDL_QUIT: input_.close_requested = true; break;
        case SDL_KEYDOWN:
        case SDL_KEYUP: take_key(input_, event.key); break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            input_.pointer = to_stage(event.button.x, event.button.y);
            take_button(input_, event.button);
            break;
        case SDL_MOUSEMOTION:
            input_.pointer = to_stage(event.motion.x, event.motion.y);
            input_.pointer_moved = true;
            break;
        case SDL_MOUSEWHEEL: input_.wheel += event.wheel.y; break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
                input_.focus_lost = true;
                input_.keys_held.reset();
            }
            break;
        default: break;
        }
    }
    return input_;
}

void Window::present() {
    SDL_GL_SwapWindow(window_);
}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) {
        SDL_SetWindowTitle(window_, title.c_str());
    }
}

void Window::toggle_fullscreen() {
    SDL_SetWindowFullscreen(window_, is_fullscreen() ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void Window::capture_pointer(bool captured) {
    if (std::exchange(captured_, captured) != captured) {
        SDL_ShowCursor(captured ? SDL_DISABLE : SDL_ENABLE);
        SDL_SetWindowMouseGrab(window_, captured ? SDL_TRUE : SDL_FALSE);
    }
}

Vec2 Window::to_stage(int x, int y) const {
    int width = 0;
    SDL_GetWindowSize(window_, &width, nullptr);
    const Vec2 size = pixels();
    const Vec2 pixel =
        Vec2{static_cast<float>(x), static_cast<float>(y)} * (size.x / std::max(width, 1));
    const Rect area = stage_in(size);
    return (pixel - area.origin()) * (stage.width / area.width);
}

double monotonic_seconds() {
    return static_cast<double>(SDL_GetPerformanceCounter()) /
           static_cast<double>(SDL_GetPerformanceFrequency());
}

void sleep_for(double seconds) {
    SDL_Delay(static_cast<Uint32>(std::max(seconds, 0.) * 1000));
}

} // namespace pentaglow::client
