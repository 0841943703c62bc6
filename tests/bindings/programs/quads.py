"""Draws a blue quad at alpha 0.6 over a red one with PyOpenGL and OSMesa, and prints a pixel."""

import os

os.environ["PYOPENGL_PLATFORM"] = "osmesa"

from OpenGL import GL, GLU, arrays, osmesa  # noqa: E402

WIDTH, HEIGHT = 64, 48

context = osmesa.OSMesaCreateContextExt(osmesa.OSMESA_RGBA, 24, 0, 0, None)
image = arrays.GLubyteArray.zeros((HEIGHT, WIDTH, 4))
assert osmesa.OSMesaMakeCurrent(context, image, GL.GL_UNSIGNED_BYTE, WIDTH, HEIGHT)

GL.glClear(GL.GL_COLOR_BUFFER_BIT)
GLU.gluOrtho2D(0, WIDTH, HEIGHT, 0)
GL.glEnable(GL.GL_BLEND)
GL.glBlendFunc(GL.GL_SRC_ALPHA, GL.GL_ONE_MINUS_SRC_ALPHA)
for color, corners in [
    ((1, 0, 0, 1), (0, 0, 32, 16)),
    ((0, 1, 0, 1), (44, 32, 52, 40)),
    ((0, 0, 1, 0.6), (0, 8, 8, 24)),
]:
    GL.glColor4f(*color)
    GL.glRecti(*corners)

# Like many such programs, this one reads its result and never calls glFinish.
pixel = GL.glReadPixels(4, HEIGHT - 13, 1, 1, GL.GL_RGB, GL.GL_UNSIGNED_BYTE)
print(GL.glGetString(GL.GL_RENDERER).decode(), list(bytes(pixel))[:3])
osmesa.OSMesaDestroyContext(context)
