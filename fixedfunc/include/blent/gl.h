/* OpenGL 1.5, with its real names and C ABI. docs/opengl.md says what exists and where it differs.
 *
 * Calls go to this thread's current context: see <blent/blent.h>. A file may include the system's
 * OpenGL headers too, before or after this one, since the declarations agree.
 */
#ifndef BLENT_GL_H
#define BLENT_GL_H

/* Marks what the library exports. A Windows program needs no dllimport to call a function. */
#ifndef _WIN32
#define BLENT_API __attribute__((visibility("default")))
#elif defined(BLENT_BUILDING)
#define BLENT_API __declspec(dllexport)
#else
#define BLENT_API
#endif

typedef void GLvoid;
typedef char GLchar;
typedef unsigned char GLboolean;
typedef signed char GLbyte;
typedef unsigned char GLubyte;
typedef short GLshort;
typedef unsigned short GLushort;
typedef int GLint;
typedef unsigned int GLuint;
typedef int GLsizei;
typedef unsigned int GLenum;
typedef unsigned int GLbitfield;
typedef float GLfloat;
typedef float GLclampf;
typedef double GLdouble;
typedef double GLclampd;
#ifdef _WIN64
typedef long long GLintptr;
#else
typedef long GLintptr;
#endif
typedef GLintptr GLsizeiptr;
typedef GLintptr GLintptrARB;
typedef GLintptr GLsizeiptrARB;

#ifdef __cplusplus
extern "C" {
#endif

#include <blent/gl_constants.h>
#include <blent/gl_extensions.h>
#include <blent/gl_functions.h>

/* From GLU. Each multiplies the current matrix, and gives the same bits on every machine. */
BLENT_API void gluPerspective(GLdouble fovy, GLdouble aspect, GLdouble zNear, GLdouble zFar);
BLENT_API void gluLookAt(GLdouble eyeX, GLdouble eyeY, GLdouble eyeZ, GLdouble centerX,
                         GLdouble centerY, GLdouble centerZ, GLdouble upX, GLdouble upY,
                         GLdouble upZ);
BLENT_API void gluOrtho2D(GLdouble left, GLdouble right, GLdouble bottom, GLdouble top);

#ifdef __cplusplus
}
#endif

#endif /* BLENT_GL_H */
