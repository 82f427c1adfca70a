// A small game on Sightline's library: walk from level to level with the arrow keys, jump with Space, and collect what
// is there.
//
//     sdl-game MAP [X Y]             Play, from the map's start or from that point of the map.
//     sdl-game MAP --test OUT.png    Walk right for three seconds without waiting, and save the last frame.

#include <sightline/sightline.h>

#include <SDL.h>
#include <SDL_image.h>

#include <algorithm>
#include <iostream>

using namespace sightline;

namespace {

/// What touching an entity does.
struct Thing : Entity {
    int worth = 0;
    bool collected = false;
};

EntityFactory makeFactory()
{
    Thing treasure;
    treasure.worth = 1;
    treasure.collected = true;
    Thing key;
    key.collected = true;

    EntityFactory factory;
    factory.registerType("Coin", treasure);
    factory.registerType("Gem", treasure);
    factory.registerType("Key", key);
    factory.registerType("Boots", key);
    for (const char* type :
         {"Player", "Enemy", "Sign", "Chest", "Exit", "Door", "CameraZone", "Gate", "Raft", "Spring"})
        factory.registerType(type, Thing{});
    return factory;
}

std::optional<PixelSize> measure(const Picture& picture)
{
    const std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> image(IMG_Load(picture.file.string().c_str()),
                                                                     SDL_FreeSurface);
    return image ? std::optional(PixelSize{image->w, image->h}) : std::nullopt;
}

/// With this, collision tiles that show a slope are slopes.
std::vector<std::uint8_t> readAlpha(const Picture& picture, PixelRect part)
{
    using Surface = std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)>;
    const Surface image(IMG_Load(picture.file.string().c_str()), SDL_FreeSurface);
    const Surface pixels(image ? SDL_ConvertSurfaceFormat(image.get(), SDL_PIXELFORMAT_RGBA32, 0) : nullptr,
                         SDL_FreeSurface);
    std::vector<std::uint8_t> alpha;
    for (int y = part.y; pixels && y < std::min(part.y + part.height, pixels->h); ++y) {
        for (int x = part.x; x < std::min(part.x + part.width, pixels->w); ++x)
            alpha.push_back(static_cast<const std::uint8_t*>(pixels->pixels)[y * pixels->pitch + 4 * x + 3]);
    }
    return alpha;
}

SDL_Texture* loadTexture(SDL_Renderer* renderer, const Picture& picture)
{
    SDL_Surface* image = IMG_Load(picture.file.string().c_str());
    if (!image)
        return nullptr; // The level has warned of it.
    if (const auto key = picture.transparentColor)
        SDL_SetColorKey(image, SDL_TRUE, SDL_MapRGB(image->format, key->red, key->green, key->blue));
    SDL_Texture* texture = SDL_CreateTextureFromSurface(renderer, image);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_FreeSurface(image);
    return texture;
}

/// What the game holds for the level that the player is in.
struct Room {
    Entities entities;
    std::map<ObjectId, const Thing*> things;
    std::vector<SDL_Texture*> textures;

    Room(SDL_Renderer* renderer, const Level& level) : entities(makeFactory().instantiate(level))
    {
        for (const Problem& warning : level.warnings())
            std::cerr << describe(warning) << '\n';
        for (const EntityError& error : entities.errors)
            std::cerr << error.message << '\n';
        for (const auto& entity : entities.all)
            things[entity->id] = dynamic_cast<const Thing*>(entity.get());
        for (const Picture& picture : level.pictures())
            textures.push_back(loadTexture(renderer, picture));
    }
    Room(const Room&) = delete;
    Room& operator=(const Room&) = delete;
    ~Room() { std::ranges::for_each(textures, SDL_DestroyTexture); }
};

void draw(SDL_Renderer* renderer, const Room& room, Tour& tour, int time)
{
    const Color sky = tour.level().backgroundColor().value_or(Color{});
    SDL_SetRenderDrawColor(renderer, sky.red, sky.green, sky.blue, 255);
    SDL_RenderClear(renderer);
    const Rect frame = tour.frame();
    const double zoom = tour.level().viewSize().width / frame.width;
    const auto onScreen = [&](const Rect& scene) {
        const auto pixel = [zoom](double length) { return static_cast<int>(std::floor(length * zoom + 0.5)); };
        const Rect box = scene.translated(frame.topLeft() * -1);
        return SDL_Rect{pixel(box.x), pixel(box.y), pixel(box.right()) - pixel(box.x),
                        pixel(box.bottom()) - pixel(box.y)};
    };
    const auto drawSprite = [&](const Sprite& sprite) {
        SDL_Texture* texture = room.textures[sprite.picture];
        const SDL_Rect from{sprite.source.x, sprite.source.y, sprite.source.width, sprite.source.height};
        const SDL_Rect to = onScreen(sprite.target);
        const int flips = (sprite.flipX ? SDL_FLIP_HORIZONTAL : 0) | (sprite.flipY ? SDL_FLIP_VERTICAL : 0);
        SDL_SetTextureColorMod(texture, sprite.tint.red, sprite.tint.green, sprite.tint.blue);
        SDL_SetTextureAlphaMod(texture, sprite.tint.alpha);
        SDL_RenderCopyEx(renderer, texture, &from, &to, sprite.rotation, nullptr, static_cast<SDL_RendererFlip>(flips));
    };

    const Tour::View view = tour.view(time);
    std::ranges::for_each(view.behind, drawSprite);
    if (view.player) {
        drawSprite(*view.player);
    } else {
        const SDL_Rect body = onScreen(tour.bounds());
        SDL_SetRenderDrawColor(renderer, 232, 85, 63, 255);
        SDL_RenderFillRect(renderer, &body);
    }
    std::ranges::for_each(view.inFront, drawSprite);
}

Keys heldKeys()
{
    const Uint8* down = SDL_GetKeyboardState(nullptr);
    return {.left = down[SDL_SCANCODE_LEFT] != 0,
            .right = down[SDL_SCANCODE_RIGHT] != 0,
            .up = down[SDL_SCANCODE_UP] != 0,
            .down = down[SDL_SCANCODE_DOWN] != 0,
            .jump = down[SDL_SCANCODE_SPACE] != 0};
}

bool wantsToQuit()
{
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT || (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE))
            return true;
    }
    return false;
}

bool saveFrame(SDL_Renderer* renderer, PixelSize size, const std::string& file)
{
    SDL_Surface* frame = SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_RGBA32);
    SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGBA32, frame->pixels, frame->pitch);
    const bool saved = IMG_SavePNG(frame, file.c_str()) == 0;
    SDL_FreeSurface(frame);
    return saved;
}

int fail(const std::string& reason)
{
    std::cerr << reason << '\n';
    return 1;
}

} // namespace

int main(int argc, char** argv)
{
    if (argc != 2 && argc != 4)
        return fail("Usage: sdl-game MAP [X Y | --test OUT.png]");
    const bool testing = argc == 4 && argv[2] == std::string("--test");
    TourOptions options{.level = {.measure = measure}, .guess = true, .readAlpha = readAlpha};
    if (const Result<Level> first = argc == 4 && !testing ? Level::load(argv[1]) : tl::unexpected(Problem()))
        options.from = first->toScene({SDL_atof(argv[2]), SDL_atof(argv[3])});
    Result<Tour> tour = Tour::start(argv[1], options);
    if (!tour)
        return fail(describe(tour.error()));

    const PixelSize screen = tour->level().viewSize();
    const int scale = testing ? 1 : std::max(1, 720 / screen.height);
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(screen.width * scale, screen.height * scale, 0, &window, &renderer) != 0)
        return fail(SDL_GetError());
    SDL_SetWindowTitle(window, "A game on Sightline");
    SDL_RenderSetLogicalSize(renderer, screen.width, screen.height);
    auto room = std::make_unique<Room>(renderer, tour->level());

    int score = 0;
    const Uint64 start = SDL_GetTicks64();
    for (int step = 1; !wantsToQuit(); ++step) {
        if (tour->step(testing ? Keys{.right = true} : heldKeys()))
            room = std::make_unique<Room>(renderer, tour->level());
        for (const ObjectId id : tour->touching()) {
            const Thing* thing = room->things[id];
            if (thing && thing->collected && tour->level().remove(thing->id))
                std::cout << "Collected " << thing->name << "; the score is " << (score += thing->worth) << std::endl;
        }
        const auto time = static_cast<int>(std::int64_t{step} * 1000 / stepsPerSecond);
        draw(renderer, *room, *tour, time);
        if (testing && step == 3 * stepsPerSecond) {
            std::cout << "player " << tour->bounds().x << ' ' << tour->bounds().y << '\n';
            std::cout << "camera " << tour->frame().x << ' ' << tour->frame().y << '\n';
            return saveFrame(renderer, screen, argv[3]) ? 0 : fail(SDL_GetError());
        }
        SDL_RenderPresent(renderer);
        if (!testing)
            SDL_Delay(static_cast<Uint32>(std::max(0, time - static_cast<int>(SDL_GetTicks64() - start))));
    }
    room.reset();
    SDL_Quit();
    return 0;
}
