/* The functions of OpenGL 1.5, by topic. Include <blent/gl.h>, not this file. */
#ifndef BLENT_GL_FUNCTIONS_H
#define BLENT_GL_FUNCTIONS_H

/* Errors, strings and state queries */
BLENT_API void glDisable(GLenum cap);
BLENT_API void glEnable(GLenum cap);
BLENT_API void glFinish(void);
BLENT_API void glFlush(void);
BLENT_API void glGetBooleanv(GLenum pname, GLboolean* params);
BLENT_API void glGetDoublev(GLenum pname, GLdouble* params);
BLENT_API GLenum glGetError(void);
BLENT_API void glGetFloatv(GLenum pname, GLfloat* params);
BLENT_API void glGetIntegerv(GLenum pname, GLint* params);
BLENT_API const GLubyte* glGetString(GLenum name);
BLENT_API void glHint(GLenum target, GLenum mode);
BLENT_API GLboolean glIsEnabled(GLenum cap);
BLENT_API void glPopAttrib(void);
BLENT_API void glPopClientAttrib(void);
BLENT_API void glPopDebugGroup(void);
BLENT_API void glPushAttrib(GLbitfield mask);
BLENT_API void glPushClientAttrib(GLbitfield mask);
BLENT_API void glPushDebugGroup(GLenum source, GLuint id, GLsizei length, const GLchar* message);

/* Vertex arrays */
BLENT_API void glArrayElement(GLint i);
BLENT_API void glClientActiveTexture(GLenum texture);
BLENT_API void glColorPointer(GLint size, GLenum type, GLsizei stride, const void* ptr);
BLENT_API void glDisableClientState(GLenum cap);
BLENT_API void glDrawArrays(GLenum mode, GLint first, GLsizei count);
BLENT_API void glDrawElements(GLenum mode, GLsizei count, GLenum type, const void* indices);
BLENT_API void glDrawRangeElements(GLenum mode, GLuint start, GLuint end, GLsizei count,
                                   GLenum type, const void* indices);
BLENT_API void glEdgeFlagPointer(GLsizei stride, const void* ptr);
BLENT_API void glEnableClientState(GLenum cap);
BLENT_API void glFogCoordPointer(GLenum type, GLsizei stride, const void* pointer);
BLENT_API void glGetPointerv(GLenum pname, void** params);
BLENT_API void glIndexPointer(GLenum type, GLsizei stride, const void* ptr);
BLENT_API void glInterleavedArrays(GLenum format, GLsizei stride, const void* pointer);
BLENT_API void glMultiDrawArrays(GLenum mode, const GLint* first, const GLsizei* count,
                                 GLsizei drawcount);
BLENT_API void glMultiDrawElements(GLenum mode, const GLsizei* count, GLenum type,
                                   const void* const* indices, GLsizei drawcount);
BLENT_API void glNormalPointer(GLenum type, GLsizei stride, const void* ptr);
BLENT_API void glSecondaryColorPointer(GLint size, GLenum type, GLsizei stride,
                                       const void* pointer);
BLENT_API void glTexCoordPointer(GLint size, GLenum type, GLsizei stride, const void* ptr);
BLENT_API void glVertexPointer(GLint size, GLenum type, GLsizei stride, const void* ptr);

/* Buffer objects */
BLENT_API void glBindBuffer(GLenum target, GLuint buffer);
BLENT_API void glBufferData(GLenum target, GLsizeiptr size, const void* data, GLenum usage);
BLENT_API void glBufferSubData(GLenum target, GLintptr offset, GLsizeiptr size, const void* data);
BLENT_API void glDeleteBuffers(GLsizei n, const GLuint* buffers);
BLENT_API void glGenBuffers(GLsizei n, GLuint* buffers);
BLENT_API void glGetBufferParameteriv(GLenum target, GLenum pname, GLint* params);
BLENT_API void glGetBufferPointerv(GLenum target, GLenum pname, void** params);
BLENT_API void glGetBufferSubData(GLenum target, GLintptr offset, GLsizeiptr size, void* data);
BLENT_API GLboolean glIsBuffer(GLuint buffer);
BLENT_API void* glMapBuffer(GLenum target, GLenum access);
BLENT_API GLboolean glUnmapBuffer(GLenum target);

/* Vertices */
BLENT_API void glBegin(GLenum mode);
BLENT_API void glColor3b(GLbyte red, GLbyte green, GLbyte blue);
BLENT_API void glColor3bv(const GLbyte* v);
BLENT_API void glColor3d(GLdouble red, GLdouble green, GLdouble blue);
BLENT_API void glColor3dv(const GLdouble* v);
BLENT_API void glColor3f(GLfloat red, GLfloat green, GLfloat blue);
BLENT_API void glColor3fv(const GLfloat* v);
BLENT_API void glColor3i(GLint red, GLint green, GLint blue);
BLENT_API void glColor3iv(const GLint* v);
BLENT_API void glColor3s(GLshort red, GLshort green, GLshort blue);
BLENT_API void glColor3sv(const GLshort* v);
BLENT_API void glColor3ub(GLubyte red, GLubyte green, GLubyte blue);
BLENT_API void glColor3ubv(const GLubyte* v);
BLENT_API void glColor3ui(GLuint red, GLuint green, GLuint blue);
BLENT_API void glColor3uiv(const GLuint* v);
BLENT_API void glColor3us(GLushort red, GLushort green, GLushort blue);
BLENT_API void glColor3usv(const GLushort* v);
BLENT_API void glColor4b(GLbyte red, GLbyte green, GLbyte blue, GLbyte alpha);
BLENT_API void glColor4bv(const GLbyte* v);
BLENT_API void glColor4d(GLdouble red, GLdouble green, GLdouble blue, GLdouble alpha);
BLENT_API void glColor4dv(const GLdouble* v);
BLENT_API void glColor4f(GLfloat red, GLfloat green, GLfloat blue, GLfloat alpha);
BLENT_API void glColor4fv(const GLfloat* v);
BLENT_API void glColor4i(GLint red, GLint green, GLint blue, GLint alpha);
BLENT_API void glColor4iv(const GLint* v);
BLENT_API void glColor4s(GLshort red, GLshort green, GLshort blue, GLshort alpha);
BLENT_API void glColor4sv(const GLshort* v);
BLENT_API void glColor4ub(GLubyte red, GLubyte green, GLubyte blue, GLubyte alpha);
BLENT_API void glColor4ubv(const GLubyte* v);
BLENT_API void glColor4ui(GLuint red, GLuint green, GLuint blue, GLuint alpha);
BLENT_API void glColor4uiv(const GLuint* v);
BLENT_API void glColor4us(GLushort red, GLushort green, GLushort blue, GLushort alpha);
BLENT_API void glColor4usv(const GLushort* v);
BLENT_API void glEdgeFlag(GLboolean flag);
BLENT_API void glEdgeFlagv(const GLboolean* flag);
BLENT_API void glEnd(void);
BLENT_API void glFogCoordd(GLdouble coord);
BLENT_API void glFogCoorddv(const GLdouble* coord);
BLENT_API void glFogCoordf(GLfloat coord);
BLENT_API void glFogCoordfv(const GLfloat* coord);
BLENT_API void glIndexd(GLdouble c);
BLENT_API void glIndexdv(const GLdouble* c);
BLENT_API void glIndexf(GLfloat c);
BLENT_API void glIndexfv(const GLfloat* c);
BLENT_API void glIndexi(GLint c);
BLENT_API void glIndexiv(const GLint* c);
BLENT_API void glIndexs(GLshort c);
BLENT_API void glIndexsv(const GLshort* c);
BLENT_API void glIndexub(GLubyte c);
BLENT_API void glIndexubv(const GLubyte* c);
BLENT_API void glMultiTexCoord1d(GLenum target, GLdouble s);
BLENT_API void glMultiTexCoord1dv(GLenum target, const GLdouble* v);
BLENT_API void glMultiTexCoord1f(GLenum target, GLfloat s);
BLENT_API void glMultiTexCoord1fv(GLenum target, const GLfloat* v);
BLENT_API void glMultiTexCoord1i(GLenum target, GLint s);
BLENT_API void glMultiTexCoord1iv(GLenum target, const GLint* v);
BLENT_API void glMultiTexCoord1s(GLenum target, GLshort s);
BLENT_API void glMultiTexCoord1sv(GLenum target, const GLshort* v);
BLENT_API void glMultiTexCoord2d(GLenum target, GLdouble s, GLdouble t);
BLENT_API void glMultiTexCoord2dv(GLenum target, const GLdouble* v);
BLENT_API void glMultiTexCoord2f(GLenum target, GLfloat s, GLfloat t);
BLENT_API void glMultiTexCoord2fv(GLenum target, const GLfloat* v);
BLENT_API void glMultiTexCoord2i(GLenum target, GLint s, GLint t);
BLENT_API void glMultiTexCoord2iv(GLenum target, const GLint* v);
BLENT_API void glMultiTexCoord2s(GLenum target, GLshort s, GLshort t);
BLENT_API void glMultiTexCoord2sv(GLenum target, const GLshort* v);
BLENT_API void glMultiTexCoord3d(GLenum target, GLdouble s, GLdouble t, GLdouble r);
BLENT_API void glMultiTexCoord3dv(GLenum target, const GLdouble* v);
BLENT_API void glMultiTexCoord3f(GLenum target, GLfloat s, GLfloat t, GLfloat r);
BLENT_API void glMultiTexCoord3fv(GLenum target, const GLfloat* v);
BLENT_API void glMultiTexCoord3i(GLenum target, GLint s, GLint t, GLint r);
BLENT_API void glMultiTexCoord3iv(GLenum target, const GLint* v);
BLENT_API void glMultiTexCoord3s(GLenum target, GLshort s, GLshort t, GLshort r);
BLENT_API void glMultiTexCoord3sv(GLenum target, const GLshort* v);
BLENT_API void glMultiTexCoord4d(GLenum target, GLdouble s, GLdouble t, GLdouble r, GLdouble q);
BLENT_API void glMultiTexCoord4dv(GLenum target, const GLdouble* v);
BLENT_API void glMultiTexCoord4f(GLenum target, GLfloat s, GLfloat t, GLfloat r, GLfloat q);
BLENT_API void glMultiTexCoord4fv(GLenum target, const GLfloat* v);
BLENT_API void glMultiTexCoord4i(GLenum target, GLint s, GLint t, GLint r, GLint q);
BLENT_API void glMultiTexCoord4iv(GLenum target, const GLint* v);
BLENT_API void glMultiTexCoord4s(GLenum target, GLshort s, GLshort t, GLshort r, GLshort q);
BLENT_API void glMultiTexCoord4sv(GLenum target, const GLshort* v);
BLENT_API void glNormal3b(GLbyte nx, GLbyte ny, GLbyte nz);
BLENT_API void glNormal3bv(const GLbyte* v);
BLENT_API void glNormal3d(GLdouble nx, GLdouble ny, GLdouble nz);
BLENT_API void glNormal3dv(const GLdouble* v);
BLENT_API void glNormal3f(GLfloat nx, GLfloat ny, GLfloat nz);
BLENT_API void glNormal3fv(const GLfloat* v);
BLENT_API void glNormal3i(GLint nx, GLint ny, GLint nz);
BLENT_API void glNormal3iv(const GLint* v);
BLENT_API void glNormal3s(GLshort nx, GLshort ny, GLshort nz);
BLENT_API void glNormal3sv(const GLshort* v);
BLENT_API void glRectd(GLdouble x1, GLdouble y1, GLdouble x2, GLdouble y2);
BLENT_API void glRectdv(const GLdouble* v1, const GLdouble* v2);
BLENT_API void glRectf(GLfloat x1, GLfloat y1, GLfloat x2, GLfloat y2);
BLENT_API void glRectfv(const GLfloat* v1, const GLfloat* v2);
BLENT_API void glRecti(GLint x1, GLint y1, GLint x2, GLint y2);
BLENT_API void glRectiv(const GLint* v1, const GLint* v2);
BLENT_API void glRects(GLshort x1, GLshort y1, GLshort x2, GLshort y2);
BLENT_API void glRectsv(const GLshort* v1, const GLshort* v2);
BLENT_API void glSecondaryColor3b(GLbyte red, GLbyte green, GLbyte blue);
BLENT_API void glSecondaryColor3bv(const GLbyte* v);
BLENT_API void glSecondaryColor3d(GLdouble red, GLdouble green, GLdouble blue);
BLENT_API void glSecondaryColor3dv(const GLdouble* v);
BLENT_API void glSecondaryColor3f(GLfloat red, GLfloat green, GLfloat blue);
BLENT_API void glSecondaryColor3fv(const GLfloat* v);
BLENT_API void glSecondaryColor3i(GLint red, GLint green, GLint blue);
BLENT_API void glSecondaryColor3iv(const GLint* v);
BLENT_API void glSecondaryColor3s(GLshort red, GLshort green, GLshort blue);
BLENT_API void glSecondaryColor3sv(const GLshort* v);
BLENT_API void glSecondaryColor3ub(GLubyte red, GLubyte green, GLubyte blue);
BLENT_API void glSecondaryColor3ubv(const GLubyte* v);
BLENT_API void glSecondaryColor3ui(GLuint red, GLuint green, GLuint blue);
BLENT_API void glSecondaryColor3uiv(const GLuint* v);
BLENT_API void glSecondaryColor3us(GLushort red, GLushort green, GLushort blue);
BLENT_API void glSecondaryColor3usv(const GLushort* v);
BLENT_API void glTexCoord1d(GLdouble s);
BLENT_API void glTexCoord1dv(const GLdouble* v);
BLENT_API void glTexCoord1f(GLfloat s);
BLENT_API void glTexCoord1fv(const GLfloat* v);
BLENT_API void glTexCoord1i(GLint s);
BLENT_API void glTexCoord1iv(const GLint* v);
BLENT_API void glTexCoord1s(GLshort s);
BLENT_API void glTexCoord1sv(const GLshort* v);
BLENT_API void glTexCoord2d(GLdouble s, GLdouble t);
BLENT_API void glTexCoord2dv(const GLdouble* v);
BLENT_API void glTexCoord2f(GLfloat s, GLfloat t);
BLENT_API void glTexCoord2fv(const GLfloat* v);
BLENT_API void glTexCoord2i(GLint s, GLint t);
BLENT_API void glTexCoord2iv(const GLint* v);
BLENT_API void glTexCoord2s(GLshort s, GLshort t);
BLENT_API void glTexCoord2sv(const GLshort* v);
BLENT_API void glTexCoord3d(GLdouble s, GLdouble t, GLdouble r);
BLENT_API void glTexCoord3dv(const GLdouble* v);
BLENT_API void glTexCoord3f(GLfloat s, GLfloat t, GLfloat r);
BLENT_API void glTexCoord3fv(const GLfloat* v);
BLENT_API void glTexCoord3i(GLint s, GLint t, GLint r);
BLENT_API void glTexCoord3iv(const GLint* v);
BLENT_API void glTexCoord3s(GLshort s, GLshort t, GLshort r);
BLENT_API void glTexCoord3sv(const GLshort* v);
BLENT_API void glTexCoord4d(GLdouble s, GLdouble t, GLdouble r, GLdouble q);
BLENT_API void glTexCoord4dv(const GLdouble* v);
BLENT_API void glTexCoord4f(GLfloat s, GLfloat t, GLfloat r, GLfloat q);
BLENT_API void glTexCoord4fv(const GLfloat* v);
BLENT_API void glTexCoord4i(GLint s, GLint t, GLint r, GLint q);
BLENT_API void glTexCoord4iv(const GLint* v);
BLENT_API void glTexCoord4s(GLshort s, GLshort t, GLshort r, GLshort q);
BLENT_API void glTexCoord4sv(const GLshort* v);
BLENT_API void glVertex2d(GLdouble x, GLdouble y);
BLENT_API void glVertex2dv(const GLdouble* v);
BLENT_API void glVertex2f(GLfloat x, GLfloat y);
BLENT_API void glVertex2fv(const GLfloat* v);
BLENT_API void glVertex2i(GLint x, GLint y);
BLENT_API void glVertex2iv(const GLint* v);
BLENT_API void glVertex2s(GLshort x, GLshort y);
BLENT_API void glVertex2sv(const GLshort* v);
BLENT_API void glVertex3d(GLdouble x, GLdouble y, GLdouble z);
BLENT_API void glVertex3dv(const GLdouble* v);
BLENT_API void glVertex3f(GLfloat x, GLfloat y, GLfloat z);
BLENT_API void glVertex3fv(const GLfloat* v);
BLENT_API void glVertex3i(GLint x, GLint y, GLint z);
BLENT_API void glVertex3iv(const GLint* v);
BLENT_API void glVertex3s(GLshort x, GLshort y, GLshort z);
BLENT_API void glVertex3sv(const GLshort* v);
BLENT_API void glVertex4d(GLdouble x, GLdouble y, GLdouble z, GLdouble w);
BLENT_API void glVertex4dv(const GLdouble* v);
BLENT_API void glVertex4f(GLfloat x, GLfloat y, GLfloat z, GLfloat w);
BLENT_API void glVertex4fv(const GLfloat* v);
BLENT_API void glVertex4i(GLint x, GLint y, GLint z, GLint w);
BLENT_API void glVertex4iv(const GLint* v);
BLENT_API void glVertex4s(GLshort x, GLshort y, GLshort z, GLshort w);
BLENT_API void glVertex4sv(const GLshort* v);

/* Transformation and clipping */
BLENT_API void glClipPlane(GLenum plane, const GLdouble* equation);
BLENT_API void glDepthRange(GLclampd zNear, GLclampd zFar);
BLENT_API void glFrustum(GLdouble left, GLdouble right, GLdouble bottom, GLdouble top,
                         GLdouble zNear, GLdouble zFar);
BLENT_API void glGetClipPlane(GLenum plane, GLdouble* equation);
BLENT_API void glGetTexGendv(GLenum coord, GLenum pname, GLdouble* params);
BLENT_API void glGetTexGenfv(GLenum coord, GLenum pname, GLfloat* params);
BLENT_API void glGetTexGeniv(GLenum coord, GLenum pname, GLint* params);
BLENT_API void glLoadIdentity(void);
BLENT_API void glLoadMatrixd(const GLdouble* m);
BLENT_API void glLoadMatrixf(const GLfloat* m);
BLENT_API void glLoadTransposeMatrixd(const GLdouble m[16]);
BLENT_API void glLoadTransposeMatrixf(const GLfloat m[16]);
BLENT_API void glMatrixMode(GLenum mode);
BLENT_API void glMultMatrixd(const GLdouble* m);
BLENT_API void glMultMatrixf(const GLfloat* m);
BLENT_API void glMultTransposeMatrixd(const GLdouble m[16]);
BLENT_API void glMultTransposeMatrixf(const GLfloat m[16]);
BLENT_API void glOrtho(GLdouble left, GLdouble right, GLdouble bottom, GLdouble top, GLdouble zNear,
                       GLdouble zFar);
BLENT_API void glPopMatrix(void);
BLENT_API void glPushMatrix(void);
BLENT_API void glRotated(GLdouble angle, GLdouble x, GLdouble y, GLdouble z);
BLENT_API void glRotatef(GLfloat angle, GLfloat x, GLfloat y, GLfloat z);
BLENT_API void glScaled(GLdouble x, GLdouble y, GLdouble z);
BLENT_API void glScalef(GLfloat x, GLfloat y, GLfloat z);
BLENT_API void glTexGend(GLenum coord, GLenum pname, GLdouble param);
BLENT_API void glTexGendv(GLenum coord, GLenum pname, const GLdouble* params);
BLENT_API void glTexGenf(GLenum coord, GLenum pname, GLfloat param);
BLENT_API void glTexGenfv(GLenum coord, GLenum pname, const GLfloat* params);
BLENT_API void glTexGeni(GLenum coord, GLenum pname, GLint param);
BLENT_API void glTexGeniv(GLenum coord, GLenum pname, const GLint* params);
BLENT_API void glTranslated(GLdouble x, GLdouble y, GLdouble z);
BLENT_API void glTranslatef(GLfloat x, GLfloat y, GLfloat z);
BLENT_API void glViewport(GLint x, GLint y, GLsizei width, GLsizei height);

/* Raster position */
BLENT_API void glRasterPos2d(GLdouble x, GLdouble y);
BLENT_API void glRasterPos2dv(const GLdouble* v);
BLENT_API void glRasterPos2f(GLfloat x, GLfloat y);
BLENT_API void glRasterPos2fv(const GLfloat* v);
BLENT_API void glRasterPos2i(GLint x, GLint y);
BLENT_API void glRasterPos2iv(const GLint* v);
BLENT_API void glRasterPos2s(GLshort x, GLshort y);
BLENT_API void glRasterPos2sv(const GLshort* v);
BLENT_API void glRasterPos3d(GLdouble x, GLdouble y, GLdouble z);
BLENT_API void glRasterPos3dv(const GLdouble* v);
BLENT_API void glRasterPos3f(GLfloat x, GLfloat y, GLfloat z);
BLENT_API void glRasterPos3fv(const GLfloat* v);
BLENT_API void glRasterPos3i(GLint x, GLint y, GLint z);
BLENT_API void glRasterPos3iv(const GLint* v);
BLENT_API void glRasterPos3s(GLshort x, GLshort y, GLshort z);
BLENT_API void glRasterPos3sv(const GLshort* v);
BLENT_API void glRasterPos4d(GLdouble x, GLdouble y, GLdouble z, GLdouble w);
BLENT_API void glRasterPos4dv(const GLdouble* v);
BLENT_API void glRasterPos4f(GLfloat x, GLfloat y, GLfloat z, GLfloat w);
BLENT_API void glRasterPos4fv(const GLfloat* v);
BLENT_API void glRasterPos4i(GLint x, GLint y, GLint z, GLint w);
BLENT_API void glRasterPos4iv(const GLint* v);
BLENT_API void glRasterPos4s(GLshort x, GLshort y, GLshort z, GLshort w);
BLENT_API void glRasterPos4sv(const GLshort* v);
BLENT_API void glWindowPos2d(GLdouble x, GLdouble y);
BLENT_API void glWindowPos2dv(const GLdouble* v);
BLENT_API void glWindowPos2f(GLfloat x, GLfloat y);
BLENT_API void glWindowPos2fv(const GLfloat* v);
BLENT_API void glWindowPos2i(GLint x, GLint y);
BLENT_API void glWindowPos2iv(const GLint* v);
BLENT_API void glWindowPos2s(GLshort x, GLshort y);
BLENT_API void glWindowPos2sv(const GLshort* v);
BLENT_API void glWindowPos3d(GLdouble x, GLdouble y, GLdouble z);
BLENT_API void glWindowPos3dv(const GLdouble* v);
BLENT_API void glWindowPos3f(GLfloat x, GLfloat y, GLfloat z);
BLENT_API void glWindowPos3fv(const GLfloat* v);
BLENT_API void glWindowPos3i(GLint x, GLint y, GLint z);
BLENT_API void glWindowPos3iv(const GLint* v);
BLENT_API void glWindowPos3s(GLshort x, GLshort y, GLshort z);
BLENT_API void glWindowPos3sv(const GLshort* v);

/* Lighting */
BLENT_API void glColorMaterial(GLenum face, GLenum mode);
BLENT_API void glGetLightfv(GLenum light, GLenum pname, GLfloat* params);
BLENT_API void glGetLightiv(GLenum light, GLenum pname, GLint* params);
BLENT_API void glGetMaterialfv(GLenum face, GLenum pname, GLfloat* params);
BLENT_API void glGetMaterialiv(GLenum face, GLenum pname, GLint* params);
BLENT_API void glLightModelf(GLenum pname, GLfloat param);
BLENT_API void glLightModelfv(GLenum pname, const GLfloat* params);
BLENT_API void glLightModeli(GLenum pname, GLint param);
BLENT_API void glLightModeliv(GLenum pname, const GLint* params);
BLENT_API void glLightf(GLenum light, GLenum pname, GLfloat param);
BLENT_API void glLightfv(GLenum light, GLenum pname, const GLfloat* params);
BLENT_API void glLighti(GLenum light, GLenum pname, GLint param);
BLENT_API void glLightiv(GLenum light, GLenum pname, const GLint* params);
BLENT_API void glMaterialf(GLenum face, GLenum pname, GLfloat param);
BLENT_API void glMaterialfv(GLenum face, GLenum pname, const GLfloat* params);
BLENT_API void glMateriali(GLenum face, GLenum pname, GLint param);
BLENT_API void glMaterialiv(GLenum face, GLenum pname, const GLint* params);
BLENT_API void glShadeModel(GLenum mode);

/* Pixel rectangles */
BLENT_API void glAccum(GLenum op, GLfloat value);
BLENT_API void glBitmap(GLsizei width, GLsizei height, GLfloat xorig, GLfloat yorig, GLfloat xmove,
                        GLfloat ymove, const GLubyte* bitmap);
BLENT_API void glClearAccum(GLfloat red, GLfloat green, GLfloat blue, GLfloat alpha);
BLENT_API void glCopyPixels(GLint x, GLint y, GLsizei width, GLsizei height, GLenum type);
BLENT_API void glDrawPixels(GLsizei width, GLsizei height, GLenum format, GLenum type,
                            const void* pixels);
BLENT_API void glGetPixelMapfv(GLenum map, GLfloat* values);
BLENT_API void glGetPixelMapuiv(GLenum map, GLuint* values);
BLENT_API void glGetPixelMapusv(GLenum map, GLushort* values);
BLENT_API void glGetPolygonStipple(GLubyte* mask);
BLENT_API void glPixelMapfv(GLenum map, GLsizei mapsize, const GLfloat* values);
BLENT_API void glPixelMapuiv(GLenum map, GLsizei mapsize, const GLuint* values);
BLENT_API void glPixelMapusv(GLenum map, GLsizei mapsize, const GLushort* values);
BLENT_API void glPixelStoref(GLenum pname, GLfloat param);
BLENT_API void glPixelStorei(GLenum pname, GLint param);
BLENT_API void glPixelTransferf(GLenum pname, GLfloat param);
BLENT_API void glPixelTransferi(GLenum pname, GLint param);
BLENT_API void glPixelZoom(GLfloat xfactor, GLfloat yfactor);
BLENT_API void glPolygonStipple(const GLubyte* mask);
BLENT_API void glReadPixels(GLint x, GLint y, GLsizei width, GLsizei height, GLenum format,
                            GLenum type, void* pixels);

/* Points, lines and polygons */
BLENT_API void glCullFace(GLenum mode);
BLENT_API void glFrontFace(GLenum mode);
BLENT_API void glLineStipple(GLint factor, GLushort pattern);
BLENT_API void glLineWidth(GLfloat width);
BLENT_API void glPointParameterf(GLenum pname, GLfloat param);
BLENT_API void glPointParameterfv(GLenum pname, const GLfloat* params);
BLENT_API void glPointParameteri(GLenum pname, GLint param);
BLENT_API void glPointParameteriv(GLenum pname, const GLint* params);
BLENT_API void glPointSize(GLfloat size);
BLENT_API void glPolygonMode(GLenum face, GLenum mode);
BLENT_API void glPolygonOffset(GLfloat factor, GLfloat units);
BLENT_API void glSampleCoverage(GLclampf value, GLboolean invert);

/* Textures */
BLENT_API void glActiveTexture(GLenum texture);
BLENT_API GLboolean glAreTexturesResident(GLsizei n, const GLuint* textures, GLboolean* residences);
BLENT_API void glBindTexture(GLenum target, GLuint texture);
BLENT_API void glCompressedTexImage1D(GLenum target, GLint level, GLenum internalformat,
                                      GLsizei width, GLint border, GLsizei imageSize,
                                      const void* data);
BLENT_API void glCompressedTexImage2D(GLenum target, GLint level, GLenum internalformat,
                                      GLsizei width, GLsizei height, GLint border,
                                      GLsizei imageSize, const void* data);
BLENT_API void glCompressedTexImage3D(GLenum target, GLint level, GLenum internalformat,
                                      GLsizei width, GLsizei height, GLsizei depth, GLint border,
                                      GLsizei imageSize, const void* data);
BLENT_API void glCompressedTexSubImage1D(GLenum target, GLint level, GLint xoffset, GLsizei width,
                                         GLenum format, GLsizei imageSize, const void* data);
BLENT_API void glCompressedTexSubImage2D(GLenum target, GLint level, GLint xoffset, GLint yoffset,
                                         GLsizei width, GLsizei height, GLenum format,
                                         GLsizei imageSize, const void* data);
BLENT_API void glCompressedTexSubImage3D(GLenum target, GLint level, GLint xoffset, GLint yoffset,
                                         GLint zoffset, GLsizei width, GLsizei height,
                                         GLsizei depth, GLenum format, GLsizei imageSize,
                                         const void* data);
BLENT_API void glCopyTexImage1D(GLenum target, GLint level, GLenum internalformat, GLint x, GLint y,
                                GLsizei width, GLint border);
BLENT_API void glCopyTexImage2D(GLenum target, GLint level, GLenum internalformat, GLint x, GLint y,
                                GLsizei width, GLsizei height, GLint border);
BLENT_API void glCopyTexSubImage1D(GLenum target, GLint level, GLint xoffset, GLint x, GLint y,
                                   GLsizei width);
BLENT_API void glCopyTexSubImage2D(GLenum target, GLint level, GLint xoffset, GLint yoffset,
                                   GLint x, GLint y, GLsizei width, GLsizei height);
BLENT_API void glCopyTexSubImage3D(GLenum target, GLint level, GLint xoffset, GLint yoffset,
                                   GLint zoffset, GLint x, GLint y, GLsizei width, GLsizei height);
BLENT_API void glDeleteTextures(GLsizei n, const GLuint* textures);
BLENT_API void glGenTextures(GLsizei n, GLuint* textures);
BLENT_API void glGenerateMipmap(GLenum target);
BLENT_API void glGetCompressedTexImage(GLenum target, GLint lod, void* img);
BLENT_API void glGetTexEnvfv(GLenum target, GLenum pname, GLfloat* params);
BLENT_API void glGetTexEnviv(GLenum target, GLenum pname, GLint* params);
BLENT_API void glGetTexImage(GLenum target, GLint level, GLenum format, GLenum type, void* pixels);
BLENT_API void glGetTexLevelParameterfv(GLenum target, GLint level, GLenum pname, GLfloat* params);
BLENT_API void glGetTexLevelParameteriv(GLenum target, GLint level, GLenum pname, GLint* params);
BLENT_API void glGetTexParameterfv(GLenum target, GLenum pname, GLfloat* params);
BLENT_API void glGetTexParameteriv(GLenum target, GLenum pname, GLint* params);
BLENT_API GLboolean glIsTexture(GLuint texture);
BLENT_API void glPrioritizeTextures(GLsizei n, const GLuint* textures, const GLclampf* priorities);
BLENT_API void glTexEnvf(GLenum target, GLenum pname, GLfloat param);
BLENT_API void glTexEnvfv(GLenum target, GLenum pname, const GLfloat* params);
BLENT_API void glTexEnvi(GLenum target, GLenum pname, GLint param);
BLENT_API void glTexEnviv(GLenum target, GLenum pname, const GLint* params);
BLENT_API void glTexImage1D(GLenum target, GLint level, GLint internalFormat, GLsizei width,
                            GLint border, GLenum format, GLenum type, const void* pixels);
BLENT_API void glTexImage2D(GLenum target, GLint level, GLint internalFormat, GLsizei width,
                            GLsizei height, GLint border, GLenum format, GLenum type,
                            const void* pixels);
BLENT_API void glTexImage3D(GLenum target, GLint level, GLint internalFormat, GLsizei width,
                            GLsizei height, GLsizei depth, GLint border, GLenum format, GLenum type,
                            const void* pixels);
BLENT_API void glTexParameterf(GLenum target, GLenum pname, GLfloat param);
BLENT_API void glTexParameterfv(GLenum target, GLenum pname, const GLfloat* params);
BLENT_API void glTexParameteri(GLenum target, GLenum pname, GLint param);
BLENT_API void glTexParameteriv(GLenum target, GLenum pname, const GLint* params);
BLENT_API void glTexSubImage1D(GLenum target, GLint level, GLint xoffset, GLsizei width,
                               GLenum format, GLenum type, const void* pixels);
BLENT_API void glTexSubImage2D(GLenum target, GLint level, GLint xoffset, GLint yoffset,
                               GLsizei width, GLsizei height, GLenum format, GLenum type,
                               const void* pixels);
BLENT_API void glTexSubImage3D(GLenum target, GLint level, GLint xoffset, GLint yoffset,
                               GLint zoffset, GLsizei width, GLsizei height, GLsizei depth,
                               GLenum format, GLenum type, const void* pixels);

/* Fog */
BLENT_API void glFogf(GLenum pname, GLfloat param);
BLENT_API void glFogfv(GLenum pname, const GLfloat* params);
BLENT_API void glFogi(GLenum pname, GLint param);
BLENT_API void glFogiv(GLenum pname, const GLint* params);

/* Per-fragment operations */
BLENT_API void glAlphaFunc(GLenum func, GLclampf ref);
BLENT_API void glBlendColor(GLclampf red, GLclampf green, GLclampf blue, GLclampf alpha);
BLENT_API void glBlendEquation(GLenum mode);
BLENT_API void glBlendEquationSeparate(GLenum modeRGB, GLenum modeAlpha);
BLENT_API void glBlendFunc(GLenum sfactor, GLenum dfactor);
BLENT_API void glBlendFuncSeparate(GLenum sfactorRGB, GLenum dfactorRGB, GLenum sfactorAlpha,
                                   GLenum dfactorAlpha);
BLENT_API void glDepthFunc(GLenum func);
BLENT_API void glLogicOp(GLenum opcode);
BLENT_API void glScissor(GLint x, GLint y, GLsizei width, GLsizei height);
BLENT_API void glStencilFunc(GLenum func, GLint ref, GLuint mask);
BLENT_API void glStencilOp(GLenum fail, GLenum zfail, GLenum zpass);

/* Occlusion queries */
BLENT_API void glBeginQuery(GLenum target, GLuint id);
BLENT_API void glDeleteQueries(GLsizei n, const GLuint* ids);
BLENT_API void glEndQuery(GLenum target);
BLENT_API void glGenQueries(GLsizei n, GLuint* ids);
BLENT_API void glGetQueryObjectiv(GLuint id, GLenum pname, GLint* params);
BLENT_API void glGetQueryObjectuiv(GLuint id, GLenum pname, GLuint* params);
BLENT_API void glGetQueryiv(GLenum target, GLenum pname, GLint* params);
BLENT_API GLboolean glIsQuery(GLuint id);

/* The whole framebuffer */
BLENT_API void glClear(GLbitfield mask);
BLENT_API void glClearColor(GLclampf red, GLclampf green, GLclampf blue, GLclampf alpha);
BLENT_API void glClearDepth(GLclampd depth);
BLENT_API void glClearIndex(GLfloat c);
BLENT_API void glClearStencil(GLint s);
BLENT_API void glColorMask(GLboolean red, GLboolean green, GLboolean blue, GLboolean alpha);
BLENT_API void glDepthMask(GLboolean flag);
BLENT_API void glDrawBuffer(GLenum mode);
BLENT_API void glIndexMask(GLuint mask);
BLENT_API void glReadBuffer(GLenum mode);
BLENT_API void glStencilMask(GLuint mask);

/* Evaluators */
BLENT_API void glEvalCoord1d(GLdouble u);
BLENT_API void glEvalCoord1dv(const GLdouble* u);
BLENT_API void glEvalCoord1f(GLfloat u);
BLENT_API void glEvalCoord1fv(const GLfloat* u);
BLENT_API void glEvalCoord2d(GLdouble u, GLdouble v);
BLENT_API void glEvalCoord2dv(const GLdouble* u);
BLENT_API void glEvalCoord2f(GLfloat u, GLfloat v);
BLENT_API void glEvalCoord2fv(const GLfloat* u);
BLENT_API void glEvalMesh1(GLenum mode, GLint i1, GLint i2);
BLENT_API void glEvalMesh2(GLenum mode, GLint i1, GLint i2, GLint j1, GLint j2);
BLENT_API void glEvalPoint1(GLint i);
BLENT_API void glEvalPoint2(GLint i, GLint j);
BLENT_API void glGetMapdv(GLenum target, GLenum query, GLdouble* v);
BLENT_API void glGetMapfv(GLenum target, GLenum query, GLfloat* v);
BLENT_API void glGetMapiv(GLenum target, GLenum query, GLint* v);
BLENT_API void glMap1d(GLenum target, GLdouble u1, GLdouble u2, GLint stride, GLint order,
                       const GLdouble* points);
BLENT_API void glMap1f(GLenum target, GLfloat u1, GLfloat u2, GLint stride, GLint order,
                       const GLfloat* points);
BLENT_API void glMap2d(GLenum target, GLdouble u1, GLdouble u2, GLint ustride, GLint uorder,
                       GLdouble v1, GLdouble v2, GLint vstride, GLint vorder,
                       const GLdouble* points);
BLENT_API void glMap2f(GLenum target, GLfloat u1, GLfloat u2, GLint ustride, GLint uorder,
                       GLfloat v1, GLfloat v2, GLint vstride, GLint vorder, const GLfloat* points);
BLENT_API void glMapGrid1d(GLint un, GLdouble u1, GLdouble u2);
BLENT_API void glMapGrid1f(GLint un, GLfloat u1, GLfloat u2);
BLENT_API void glMapGrid2d(GLint un, GLdouble u1, GLdouble u2, GLint vn, GLdouble v1, GLdouble v2);
BLENT_API void glMapGrid2f(GLint un, GLfloat u1, GLfloat u2, GLint vn, GLfloat v1, GLfloat v2);

/* Selection and feedback */
BLENT_API void glFeedbackBuffer(GLsizei size, GLenum type, GLfloat* buffer);
BLENT_API void glInitNames(void);
BLENT_API void glLoadName(GLuint name);
BLENT_API void glPassThrough(GLfloat token);
BLENT_API void glPopName(void);
BLENT_API void glPushName(GLuint name);
BLENT_API GLint glRenderMode(GLenum mode);
BLENT_API void glSelectBuffer(GLsizei size, GLuint* buffer);

/* Display lists */
BLENT_API void glCallList(GLuint list);
BLENT_API void glCallLists(GLsizei n, GLenum type, const void* lists);
BLENT_API void glDeleteLists(GLuint list, GLsizei range);
BLENT_API void glEndList(void);
BLENT_API GLuint glGenLists(GLsizei range);
BLENT_API GLboolean glIsList(GLuint list);
BLENT_API void glListBase(GLuint base);
BLENT_API void glNewList(GLuint list, GLenum mode);

#endif /* BLENT_GL_FUNCTIONS_H */
