/* Draws three frames with OSMesa, cleared to 10, 20 and 30 in red and to alpha 51, prints the
 * renderer's name and exits with status 7. It links -lOSMesa alone. */
#include <GL/osmesa.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
  enum { kWidth = 5, kHeight = 3 };
  void* image = calloc(kWidth * kHeight, 4);
  OSMesaContext context = OSMesaCreateContext(OSMESA_BGRA, nullptr);
  if (!OSMesaMakeCurrent(context, image, GL_UNSIGNED_BYTE, kWidth, kHeight)) abort();
  puts((const char*)glGetString(GL_RENDERER));
  for (int frame = 1; frame <= 3; ++frame) {
    glClearColor((float)frame * 10 / 255, 0, 0, 0.2f);
    glClear(GL_COLOR_BUFFER_BIT);
    glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, "top row");
    glRectf(-1, 0.5f, 1, 1);
    glPopDebugGroup();
    glFinish();
  }
  /* Real programs leave drawing unfinished, and free these in this order. */
  glClear(GL_COLOR_BUFFER_BIT);
  free(image);
  OSMesaDestroyContext(context);
  return 7;
}
