/* Draws one frame with SDL's OpenGL renderer: a red rectangle, a blue one at alpha 0.6 over it, and
 * a green and white texture. SDL loads libGL when it needs it, and unloads it before closing X. */
#include <SDL.h>

int main(void) {
  SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11");
  SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
  SDL_RendererInfo info;
  if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
      SDL_CreateWindowAndRenderer(64, 48, SDL_WINDOW_OPENGL, &window, &renderer) != 0 ||
      SDL_GetRendererInfo(renderer, &info) != 0 || SDL_strcmp(info.name, "opengl") != 0) {
    SDL_Log("no OpenGL renderer: %s", SDL_GetError());
    return 1;
  }

  SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
  SDL_RenderClear(renderer);
  SDL_SetRenderDrawColor(renderer, 255, 0, 0, 255);
  SDL_RenderFillRect(renderer, &(SDL_Rect){0, 0, 32, 16});
  SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
  SDL_SetRenderDrawColor(renderer, 0, 0, 255, 153);
  SDL_RenderFillRect(renderer, &(SDL_Rect){0, 8, 8, 16});

  const Uint32 texels[] = {0xff00ff00, 0xffffffff};
  SDL_Texture* texture =
      SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, 2, 1);
  SDL_UpdateTexture(texture, nullptr, texels, sizeof texels);
  SDL_RenderCopy(renderer, texture, nullptr, &(SDL_Rect){44, 32, 16, 8});
  SDL_RenderPresent(renderer);

  SDL_DestroyRenderer(renderer);
  SDL_DestroyWindow(window);
  SDL_Quit();
  return 0;
}
