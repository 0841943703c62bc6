/* The names that features had as extensions. Include <blent/gl.h>, not this file. */
#ifndef BLENT_GL_EXTENSIONS_H
#define BLENT_GL_EXTENSIONS_H

/* GL_ARB_depth_texture */
#define GL_DEPTH_COMPONENT16_ARB 0x81A5
#define GL_DEPTH_COMPONENT24_ARB 0x81A6
#define GL_DEPTH_COMPONENT32_ARB 0x81A7
#define GL_TEXTURE_DEPTH_SIZE_ARB 0x884A
#define GL_DEPTH_TEXTURE_MODE_ARB 0x884B

/* GL_ARB_multisample */
#define GL_MULTISAMPLE_ARB 0x809D
#define GL_SAMPLE_ALPHA_TO_COVERAGE_ARB 0x809E
#define GL_SAMPLE_ALPHA_TO_ONE_ARB 0x809F
#define GL_SAMPLE_COVERAGE_ARB 0x80A0
#define GL_SAMPLE_BUFFERS_ARB 0x80A8
#define GL_SAMPLES_ARB 0x80A9
#define GL_SAMPLE_COVERAGE_VALUE_ARB 0x80AA
#define GL_SAMPLE_COVERAGE_INVERT_ARB 0x80AB
#define GL_MULTISAMPLE_BIT_ARB 0x20000000
BLENT_API void glSampleCoverageARB(GLfloat value, GLboolean invert);

/* GL_ARB_multitexture */
#define GL_TEXTURE0_ARB 0x84C0
#define GL_TEXTURE1_ARB 0x84C1
#define GL_TEXTURE2_ARB 0x84C2
#define GL_TEXTURE3_ARB 0x84C3
#define GL_TEXTURE4_ARB 0x84C4
#define GL_TEXTURE5_ARB 0x84C5
#define GL_TEXTURE6_ARB 0x84C6
#define GL_TEXTURE7_ARB 0x84C7
#define GL_TEXTURE8_ARB 0x84C8
#define GL_TEXTURE9_ARB 0x84C9
#define GL_TEXTURE10_ARB 0x84CA
#define GL_TEXTURE11_ARB 0x84CB
#define GL_TEXTURE12_ARB 0x84CC
#define GL_TEXTURE13_ARB 0x84CD
#define GL_TEXTURE14_ARB 0x84CE
#define GL_TEXTURE15_ARB 0x84CF
#define GL_TEXTURE16_ARB 0x84D0
#define GL_TEXTURE17_ARB 0x84D1
#define GL_TEXTURE18_ARB 0x84D2
#define GL_TEXTURE19_ARB 0x84D3
#define GL_TEXTURE20_ARB 0x84D4
#define GL_TEXTURE21_ARB 0x84D5
#define GL_TEXTURE22_ARB 0x84D6
#define GL_TEXTURE23_ARB 0x84D7
#define GL_TEXTURE24_ARB 0x84D8
#define GL_TEXTURE25_ARB 0x84D9
#define GL_TEXTURE26_ARB 0x84DA
#define GL_TEXTURE27_ARB 0x84DB
#define GL_TEXTURE28_ARB 0x84DC
#define GL_TEXTURE29_ARB 0x84DD
#define GL_TEXTURE30_ARB 0x84DE
#define GL_TEXTURE31_ARB 0x84DF
#define GL_ACTIVE_TEXTURE_ARB 0x84E0
#define GL_CLIENT_ACTIVE_TEXTURE_ARB 0x84E1
#define GL_MAX_TEXTURE_UNITS_ARB 0x84E2
BLENT_API void glActiveTextureARB(GLenum texture);
BLENT_API void glClientActiveTextureARB(GLenum texture);
BLENT_API void glMultiTexCoord1dARB(GLenum target, GLdouble s);
BLENT_API void glMultiTexCoord1dvARB(GLenum target, const GLdouble* v);
BLENT_API void glMultiTexCoord1fARB(GLenum target, GLfloat s);
BLENT_API void glMultiTexCoord1fvARB(GLenum target, const GLfloat* v);
BLENT_API void glMultiTexCoord1iARB(GLenum target, GLint s);
BLENT_API void glMultiTexCoord1ivARB(GLenum target, const GLint* v);
BLENT_API void glMultiTexCoord1sARB(GLenum target, GLshort s);
BLENT_API void glMultiTexCoord1svARB(GLenum target, const GLshort* v);
BLENT_API void glMultiTexCoord2dARB(GLenum target, GLdouble s, GLdouble t);
BLENT_API void glMultiTexCoord2dvARB(GLenum target, const GLdouble* v);
BLENT_API void glMultiTexCoord2fARB(GLenum target, GLfloat s, GLfloat t);
BLENT_API void glMultiTexCoord2fvARB(GLenum target, const GLfloat* v);
BLENT_API void glMultiTexCoord2iARB(GLenum target, GLint s, GLint t);
BLENT_API void glMultiTexCoord2ivARB(GLenum target, const GLint* v);
BLENT_API void glMultiTexCoord2sARB(GLenum target, GLshort s, GLshort t);
BLENT_API void glMultiTexCoord2svARB(GLenum target, const GLshort* v);
BLENT_API void glMultiTexCoord3dARB(GLenum target, GLdouble s, GLdouble t, GLdouble r);
BLENT_API void glMultiTexCoord3dvARB(GLenum target, const GLdouble* v);
BLENT_API void glMultiTexCoord3fARB(GLenum target, GLfloat s, GLfloat t, GLfloat r);
BLENT_API void glMultiTexCoord3fvARB(GLenum target, const GLfloat* v);
BLENT_API void glMultiTexCoord3iARB(GLenum target, GLint s, GLint t, GLint r);
BLENT_API void glMultiTexCoord3ivARB(GLenum target, const GLint* v);
BLENT_API void glMultiTexCoord3sARB(GLenum target, GLshort s, GLshort t, GLshort r);
BLENT_API void glMultiTexCoord3svARB(GLenum target, const GLshort* v);
BLENT_API void glMultiTexCoord4dARB(GLenum target, GLdouble s, GLdouble t, GLdouble r, GLdouble q);
BLENT_API void glMultiTexCoord4dvARB(GLenum target, const GLdouble* v);
BLENT_API void glMultiTexCoord4fARB(GLenum target, GLfloat s, GLfloat t, GLfloat r, GLfloat q);
BLENT_API void glMultiTexCoord4fvARB(GLenum target, const GLfloat* v);
BLENT_API void glMultiTexCoord4iARB(GLenum target, GLint s, GLint t, GLint r, GLint q);
BLENT_API void glMultiTexCoord4ivARB(GLenum target, const GLint* v);
BLENT_API void glMultiTexCoord4sARB(GLenum target, GLshort s, GLshort t, GLshort r, GLshort q);
BLENT_API void glMultiTexCoord4svARB(GLenum target, const GLshort* v);

/* GL_ARB_occlusion_query */
#define GL_QUERY_COUNTER_BITS_ARB 0x8864
#define GL_CURRENT_QUERY_ARB 0x8865
#define GL_QUERY_RESULT_ARB 0x8866
#define GL_QUERY_RESULT_AVAILABLE_ARB 0x8867
#define GL_SAMPLES_PASSED_ARB 0x8914
BLENT_API void glGenQueriesARB(GLsizei n, GLuint* ids);
BLENT_API void glDeleteQueriesARB(GLsizei n, const GLuint* ids);
BLENT_API GLboolean glIsQueryARB(GLuint id);
BLENT_API void glBeginQueryARB(GLenum target, GLuint id);
BLENT_API void glEndQueryARB(GLenum target);
BLENT_API void glGetQueryivARB(GLenum target, GLenum pname, GLint* params);
BLENT_API void glGetQueryObjectivARB(GLuint id, GLenum pname, GLint* params);
BLENT_API void glGetQueryObjectuivARB(GLuint id, GLenum pname, GLuint* params);

/* GL_ARB_point_parameters */
#define GL_POINT_SIZE_MIN_ARB 0x8126
#define GL_POINT_SIZE_MAX_ARB 0x8127
#define GL_POINT_FADE_THRESHOLD_SIZE_ARB 0x8128
#define GL_POINT_DISTANCE_ATTENUATION_ARB 0x8129
BLENT_API void glPointParameterfARB(GLenum pname, GLfloat param);
BLENT_API void glPointParameterfvARB(GLenum pname, const GLfloat* params);

/* GL_ARB_point_sprite */
#define GL_POINT_SPRITE_ARB 0x8861
#define GL_COORD_REPLACE_ARB 0x8862

/* GL_ARB_shadow */
#define GL_TEXTURE_COMPARE_MODE_ARB 0x884C
#define GL_TEXTURE_COMPARE_FUNC_ARB 0x884D
#define GL_COMPARE_R_TO_TEXTURE_ARB 0x884E

/* GL_ARB_texture_border_clamp */
#define GL_CLAMP_TO_BORDER_ARB 0x812D

/* GL_ARB_texture_compression */
#define GL_COMPRESSED_ALPHA_ARB 0x84E9
#define GL_COMPRESSED_LUMINANCE_ARB 0x84EA
#define GL_COMPRESSED_LUMINANCE_ALPHA_ARB 0x84EB
#define GL_COMPRESSED_INTENSITY_ARB 0x84EC
#define GL_COMPRESSED_RGB_ARB 0x84ED
#define GL_COMPRESSED_RGBA_ARB 0x84EE
#define GL_TEXTURE_COMPRESSION_HINT_ARB 0x84EF
#define GL_TEXTURE_COMPRESSED_IMAGE_SIZE_ARB 0x86A0
#define GL_TEXTURE_COMPRESSED_ARB 0x86A1
#define GL_NUM_COMPRESSED_TEXTURE_FORMATS_ARB 0x86A2
#define GL_COMPRESSED_TEXTURE_FORMATS_ARB 0x86A3
BLENT_API void glCompressedTexImage3DARB(GLenum target, GLint level, GLenum internalformat,
                                         GLsizei width, GLsizei height, GLsizei depth, GLint border,
                                         GLsizei imageSize, const void* data);
BLENT_API void glCompressedTexImage2DARB(GLenum target, GLint level, GLenum internalformat,
                                         GLsizei width, GLsizei height, GLint border,
                                         GLsizei imageSize, const void* data);
BLENT_API void glCompressedTexImage1DARB(GLenum target, GLint level, GLenum internalformat,
                                         GLsizei width, GLint border, GLsizei imageSize,
                                         const void* data);
BLENT_API void glCompressedTexSubImage3DARB(GLenum target, GLint level, GLint xoffset,
                                            GLint yoffset, GLint zoffset, GLsizei width,
                                            GLsizei height, GLsizei depth, GLenum format,
                                            GLsizei imageSize, const void* data);
BLENT_API void glCompressedTexSubImage2DARB(GLenum target, GLint level, GLint xoffset,
                                            GLint yoffset, GLsizei width, GLsizei height,
                                            GLenum format, GLsizei imageSize, const void* data);
BLENT_API void glCompressedTexSubImage1DARB(GLenum target, GLint level, GLint xoffset,
                                            GLsizei width, GLenum format, GLsizei imageSize,
                                            const void* data);
BLENT_API void glGetCompressedTexImageARB(GLenum target, GLint level, void* img);

/* GL_ARB_texture_cube_map */
#define GL_NORMAL_MAP_ARB 0x8511
#define GL_REFLECTION_MAP_ARB 0x8512
#define GL_TEXTURE_CUBE_MAP_ARB 0x8513
#define GL_TEXTURE_BINDING_CUBE_MAP_ARB 0x8514
#define GL_TEXTURE_CUBE_MAP_POSITIVE_X_ARB 0x8515
#define GL_TEXTURE_CUBE_MAP_NEGATIVE_X_ARB 0x8516
#define GL_TEXTURE_CUBE_MAP_POSITIVE_Y_ARB 0x8517
#define GL_TEXTURE_CUBE_MAP_NEGATIVE_Y_ARB 0x8518
#define GL_TEXTURE_CUBE_MAP_POSITIVE_Z_ARB 0x8519
#define GL_TEXTURE_CUBE_MAP_NEGATIVE_Z_ARB 0x851A
#define GL_PROXY_TEXTURE_CUBE_MAP_ARB 0x851B
#define GL_MAX_CUBE_MAP_TEXTURE_SIZE_ARB 0x851C

/* GL_ARB_texture_env_combine */
#define GL_COMBINE_ARB 0x8570
#define GL_COMBINE_RGB_ARB 0x8571
#define GL_COMBINE_ALPHA_ARB 0x8572
#define GL_SOURCE0_RGB_ARB 0x8580
#define GL_SOURCE1_RGB_ARB 0x8581
#define GL_SOURCE2_RGB_ARB 0x8582
#define GL_SOURCE0_ALPHA_ARB 0x8588
#define GL_SOURCE1_ALPHA_ARB 0x8589
#define GL_SOURCE2_ALPHA_ARB 0x858A
#define GL_OPERAND0_RGB_ARB 0x8590
#define GL_OPERAND1_RGB_ARB 0x8591
#define GL_OPERAND2_RGB_ARB 0x8592
#define GL_OPERAND0_ALPHA_ARB 0x8598
#define GL_OPERAND1_ALPHA_ARB 0x8599
#define GL_OPERAND2_ALPHA_ARB 0x859A
#define GL_RGB_SCALE_ARB 0x8573
#define GL_ADD_SIGNED_ARB 0x8574
#define GL_INTERPOLATE_ARB 0x8575
#define GL_SUBTRACT_ARB 0x84E7
#define GL_CONSTANT_ARB 0x8576
#define GL_PRIMARY_COLOR_ARB 0x8577
#define GL_PREVIOUS_ARB 0x8578

/* GL_ARB_texture_env_dot3 */
#define GL_DOT3_RGB_ARB 0x86AE
#define GL_DOT3_RGBA_ARB 0x86AF

/* GL_ARB_texture_mirrored_repeat */
#define GL_MIRRORED_REPEAT_ARB 0x8370

/* GL_ARB_transpose_matrix */
#define GL_TRANSPOSE_MODELVIEW_MATRIX_ARB 0x84E3
#define GL_TRANSPOSE_PROJECTION_MATRIX_ARB 0x84E4
#define GL_TRANSPOSE_TEXTURE_MATRIX_ARB 0x84E5
BLENT_API void glLoadTransposeMatrixfARB(const GLfloat* m);
BLENT_API void glLoadTransposeMatrixdARB(const GLdouble* m);
BLENT_API void glMultTransposeMatrixfARB(const GLfloat* m);
BLENT_API void glMultTransposeMatrixdARB(const GLdouble* m);

/* GL_ARB_vertex_buffer_object */
#define GL_BUFFER_SIZE_ARB 0x8764
#define GL_BUFFER_USAGE_ARB 0x8765
#define GL_ARRAY_BUFFER_ARB 0x8892
#define GL_ELEMENT_ARRAY_BUFFER_ARB 0x8893
#define GL_ARRAY_BUFFER_BINDING_ARB 0x8894
#define GL_ELEMENT_ARRAY_BUFFER_BINDING_ARB 0x8895
#define GL_VERTEX_ARRAY_BUFFER_BINDING_ARB 0x8896
#define GL_NORMAL_ARRAY_BUFFER_BINDING_ARB 0x8897
#define GL_COLOR_ARRAY_BUFFER_BINDING_ARB 0x8898
#define GL_INDEX_ARRAY_BUFFER_BINDING_ARB 0x8899
#define GL_TEXTURE_COORD_ARRAY_BUFFER_BINDING_ARB 0x889A
#define GL_EDGE_FLAG_ARRAY_BUFFER_BINDING_ARB 0x889B
#define GL_SECONDARY_COLOR_ARRAY_BUFFER_BINDING_ARB 0x889C
#define GL_FOG_COORDINATE_ARRAY_BUFFER_BINDING_ARB 0x889D
#define GL_WEIGHT_ARRAY_BUFFER_BINDING_ARB 0x889E
#define GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING_ARB 0x889F
#define GL_READ_ONLY_ARB 0x88B8
#define GL_WRITE_ONLY_ARB 0x88B9
#define GL_READ_WRITE_ARB 0x88BA
#define GL_BUFFER_ACCESS_ARB 0x88BB
#define GL_BUFFER_MAPPED_ARB 0x88BC
#define GL_BUFFER_MAP_POINTER_ARB 0x88BD
#define GL_STREAM_DRAW_ARB 0x88E0
#define GL_STREAM_READ_ARB 0x88E1
#define GL_STREAM_COPY_ARB 0x88E2
#define GL_STATIC_DRAW_ARB 0x88E4
#define GL_STATIC_READ_ARB 0x88E5
#define GL_STATIC_COPY_ARB 0x88E6
#define GL_DYNAMIC_DRAW_ARB 0x88E8
#define GL_DYNAMIC_READ_ARB 0x88E9
#define GL_DYNAMIC_COPY_ARB 0x88EA
BLENT_API void glBindBufferARB(GLenum target, GLuint buffer);
BLENT_API void glDeleteBuffersARB(GLsizei n, const GLuint* buffers);
BLENT_API void glGenBuffersARB(GLsizei n, GLuint* buffers);
BLENT_API GLboolean glIsBufferARB(GLuint buffer);
BLENT_API void glBufferDataARB(GLenum target, GLsizeiptrARB size, const void* data, GLenum usage);
BLENT_API void glBufferSubDataARB(GLenum target, GLintptrARB offset, GLsizeiptrARB size,
                                  const void* data);
BLENT_API void glGetBufferSubDataARB(GLenum target, GLintptrARB offset, GLsizeiptrARB size,
                                     void* data);
BLENT_API void* glMapBufferARB(GLenum target, GLenum access);
BLENT_API GLboolean glUnmapBufferARB(GLenum target);
BLENT_API void glGetBufferParameterivARB(GLenum target, GLenum pname, GLint* params);
BLENT_API void glGetBufferPointervARB(GLenum target, GLenum pname, void** params);

/* GL_ARB_window_pos */
BLENT_API void glWindowPos2dARB(GLdouble x, GLdouble y);
BLENT_API void glWindowPos2dvARB(const GLdouble* v);
BLENT_API void glWindowPos2fARB(GLfloat x, GLfloat y);
BLENT_API void glWindowPos2fvARB(const GLfloat* v);
BLENT_API void glWindowPos2iARB(GLint x, GLint y);
BLENT_API void glWindowPos2ivARB(const GLint* v);
BLENT_API void glWindowPos2sARB(GLshort x, GLshort y);
BLENT_API void glWindowPos2svARB(const GLshort* v);
BLENT_API void glWindowPos3dARB(GLdouble x, GLdouble y, GLdouble z);
BLENT_API void glWindowPos3dvARB(const GLdouble* v);
BLENT_API void glWindowPos3fARB(GLfloat x, GLfloat y, GLfloat z);
BLENT_API void glWindowPos3fvARB(const GLfloat* v);
BLENT_API void glWindowPos3iARB(GLint x, GLint y, GLint z);
BLENT_API void glWindowPos3ivARB(const GLint* v);
BLENT_API void glWindowPos3sARB(GLshort x, GLshort y, GLshort z);
BLENT_API void glWindowPos3svARB(const GLshort* v);

/* GL_EXT_abgr */
#define GL_ABGR_EXT 0x8000

/* GL_EXT_bgra */
#define GL_BGR_EXT 0x80E0
#define GL_BGRA_EXT 0x80E1

/* GL_EXT_blend_color */
#define GL_CONSTANT_COLOR_EXT 0x8001
#define GL_ONE_MINUS_CONSTANT_COLOR_EXT 0x8002
#define GL_CONSTANT_ALPHA_EXT 0x8003
#define GL_ONE_MINUS_CONSTANT_ALPHA_EXT 0x8004
#define GL_BLEND_COLOR_EXT 0x8005
BLENT_API void glBlendColorEXT(GLfloat red, GLfloat green, GLfloat blue, GLfloat alpha);

/* GL_EXT_blend_equation_separate */
#define GL_BLEND_EQUATION_RGB_EXT 0x8009
#define GL_BLEND_EQUATION_ALPHA_EXT 0x883D
BLENT_API void glBlendEquationSeparateEXT(GLenum modeRGB, GLenum modeAlpha);

/* GL_EXT_blend_func_separate */
#define GL_BLEND_DST_RGB_EXT 0x80C8
#define GL_BLEND_SRC_RGB_EXT 0x80C9
#define GL_BLEND_DST_ALPHA_EXT 0x80CA
#define GL_BLEND_SRC_ALPHA_EXT 0x80CB
BLENT_API void glBlendFuncSeparateEXT(GLenum sfactorRGB, GLenum dfactorRGB, GLenum sfactorAlpha,
                                      GLenum dfactorAlpha);

/* GL_EXT_blend_minmax */
#define GL_MIN_EXT 0x8007
#define GL_MAX_EXT 0x8008
#define GL_FUNC_ADD_EXT 0x8006
#define GL_BLEND_EQUATION_EXT 0x8009
BLENT_API void glBlendEquationEXT(GLenum mode);

/* GL_EXT_blend_subtract */
#define GL_FUNC_SUBTRACT_EXT 0x800A
#define GL_FUNC_REVERSE_SUBTRACT_EXT 0x800B

/* GL_EXT_compiled_vertex_array */
#define GL_ARRAY_ELEMENT_LOCK_FIRST_EXT 0x81A8
#define GL_ARRAY_ELEMENT_LOCK_COUNT_EXT 0x81A9
BLENT_API void glLockArraysEXT(GLint first, GLsizei count);
BLENT_API void glUnlockArraysEXT(void);

/* GL_EXT_copy_texture */
BLENT_API void glCopyTexImage1DEXT(GLenum target, GLint level, GLenum internalformat, GLint x,
                                   GLint y, GLsizei width, GLint border);
BLENT_API void glCopyTexImage2DEXT(GLenum target, GLint level, GLenum internalformat, GLint x,
                                   GLint y, GLsizei width, GLsizei height, GLint border);
BLENT_API void glCopyTexSubImage1DEXT(GLenum target, GLint level, GLint xoffset, GLint x, GLint y,
                                      GLsizei width);
BLENT_API void glCopyTexSubImage2DEXT(GLenum target, GLint level, GLint xoffset, GLint yoffset,
                                      GLint x, GLint y, GLsizei width, GLsizei height);
BLENT_API void glCopyTexSubImage3DEXT(GLenum target, GLint level, GLint xoffset, GLint yoffset,
                                      GLint zoffset, GLint x, GLint y, GLsizei width,
                                      GLsizei height);

/* GL_EXT_draw_range_elements */
#define GL_MAX_ELEMENTS_VERTICES_EXT 0x80E8
#define GL_MAX_ELEMENTS_INDICES_EXT 0x80E9
BLENT_API void glDrawRangeElementsEXT(GLenum mode, GLuint start, GLuint end, GLsizei count,
                                      GLenum type, const void* indices);

/* GL_EXT_fog_coord */
#define GL_FOG_COORDINATE_SOURCE_EXT 0x8450
#define GL_FOG_COORDINATE_EXT 0x8451
#define GL_FRAGMENT_DEPTH_EXT 0x8452
#define GL_CURRENT_FOG_COORDINATE_EXT 0x8453
#define GL_FOG_COORDINATE_ARRAY_TYPE_EXT 0x8454
#define GL_FOG_COORDINATE_ARRAY_STRIDE_EXT 0x8455
#define GL_FOG_COORDINATE_ARRAY_POINTER_EXT 0x8456
#define GL_FOG_COORDINATE_ARRAY_EXT 0x8457
BLENT_API void glFogCoordfEXT(GLfloat coord);
BLENT_API void glFogCoordfvEXT(const GLfloat* coord);
BLENT_API void glFogCoorddEXT(GLdouble coord);
BLENT_API void glFogCoorddvEXT(const GLdouble* coord);
BLENT_API void glFogCoordPointerEXT(GLenum type, GLsizei stride, const void* pointer);

/* GL_EXT_multi_draw_arrays */
BLENT_API void glMultiDrawArraysEXT(GLenum mode, const GLint* first, const GLsizei* count,
                                    GLsizei primcount);
BLENT_API void glMultiDrawElementsEXT(GLenum mode, const GLsizei* count, GLenum type,
                                      const void* const* indices, GLsizei primcount);

/* GL_EXT_packed_pixels */
#define GL_UNSIGNED_BYTE_3_3_2_EXT 0x8032
#define GL_UNSIGNED_SHORT_4_4_4_4_EXT 0x8033
#define GL_UNSIGNED_SHORT_5_5_5_1_EXT 0x8034
#define GL_UNSIGNED_INT_8_8_8_8_EXT 0x8035
#define GL_UNSIGNED_INT_10_10_10_2_EXT 0x8036

/* GL_EXT_point_parameters */
#define GL_POINT_SIZE_MIN_EXT 0x8126
#define GL_POINT_SIZE_MAX_EXT 0x8127
#define GL_POINT_FADE_THRESHOLD_SIZE_EXT 0x8128
#define GL_DISTANCE_ATTENUATION_EXT 0x8129
BLENT_API void glPointParameterfEXT(GLenum pname, GLfloat param);
BLENT_API void glPointParameterfvEXT(GLenum pname, const GLfloat* params);

/* GL_EXT_rescale_normal */
#define GL_RESCALE_NORMAL_EXT 0x803A

/* GL_EXT_secondary_color */
#define GL_COLOR_SUM_EXT 0x8458
#define GL_CURRENT_SECONDARY_COLOR_EXT 0x8459
#define GL_SECONDARY_COLOR_ARRAY_SIZE_EXT 0x845A
#define GL_SECONDARY_COLOR_ARRAY_TYPE_EXT 0x845B
#define GL_SECONDARY_COLOR_ARRAY_STRIDE_EXT 0x845C
#define GL_SECONDARY_COLOR_ARRAY_POINTER_EXT 0x845D
#define GL_SECONDARY_COLOR_ARRAY_EXT 0x845E
BLENT_API void glSecondaryColor3bEXT(GLbyte red, GLbyte green, GLbyte blue);
BLENT_API void glSecondaryColor3bvEXT(const GLbyte* v);
BLENT_API void glSecondaryColor3dEXT(GLdouble red, GLdouble green, GLdouble blue);
BLENT_API void glSecondaryColor3dvEXT(const GLdouble* v);
BLENT_API void glSecondaryColor3fEXT(GLfloat red, GLfloat green, GLfloat blue);
BLENT_API void glSecondaryColor3fvEXT(const GLfloat* v);
BLENT_API void glSecondaryColor3iEXT(GLint red, GLint green, GLint blue);
BLENT_API void glSecondaryColor3ivEXT(const GLint* v);
BLENT_API void glSecondaryColor3sEXT(GLshort red, GLshort green, GLshort blue);
BLENT_API void glSecondaryColor3svEXT(const GLshort* v);
BLENT_API void glSecondaryColor3ubEXT(GLubyte red, GLubyte green, GLubyte blue);
BLENT_API void glSecondaryColor3ubvEXT(const GLubyte* v);
BLENT_API void glSecondaryColor3uiEXT(GLuint red, GLuint green, GLuint blue);
BLENT_API void glSecondaryColor3uivEXT(const GLuint* v);
BLENT_API void glSecondaryColor3usEXT(GLushort red, GLushort green, GLushort blue);
BLENT_API void glSecondaryColor3usvEXT(const GLushort* v);
BLENT_API void glSecondaryColorPointerEXT(GLint size, GLenum type, GLsizei stride,
                                          const void* pointer);

/* GL_EXT_separate_specular_color */
#define GL_LIGHT_MODEL_COLOR_CONTROL_EXT 0x81F8
#define GL_SINGLE_COLOR_EXT 0x81F9
#define GL_SEPARATE_SPECULAR_COLOR_EXT 0x81FA

/* GL_EXT_stencil_wrap */
#define GL_INCR_WRAP_EXT 0x8507
#define GL_DECR_WRAP_EXT 0x8508

/* GL_EXT_subtexture */
BLENT_API void glTexSubImage1DEXT(GLenum target, GLint level, GLint xoffset, GLsizei width,
                                  GLenum format, GLenum type, const void* pixels);
BLENT_API void glTexSubImage2DEXT(GLenum target, GLint level, GLint xoffset, GLint yoffset,
                                  GLsizei width, GLsizei height, GLenum format, GLenum type,
                                  const void* pixels);

/* GL_EXT_texture */
#define GL_ALPHA4_EXT 0x803B
#define GL_ALPHA8_EXT 0x803C
#define GL_ALPHA12_EXT 0x803D
#define GL_ALPHA16_EXT 0x803E
#define GL_LUMINANCE4_EXT 0x803F
#define GL_LUMINANCE8_EXT 0x8040
#define GL_LUMINANCE12_EXT 0x8041
#define GL_LUMINANCE16_EXT 0x8042
#define GL_LUMINANCE4_ALPHA4_EXT 0x8043
#define GL_LUMINANCE6_ALPHA2_EXT 0x8044
#define GL_LUMINANCE8_ALPHA8_EXT 0x8045
#define GL_LUMINANCE12_ALPHA4_EXT 0x8046
#define GL_LUMINANCE12_ALPHA12_EXT 0x8047
#define GL_LUMINANCE16_ALPHA16_EXT 0x8048
#define GL_INTENSITY_EXT 0x8049
#define GL_INTENSITY4_EXT 0x804A
#define GL_INTENSITY8_EXT 0x804B
#define GL_INTENSITY12_EXT 0x804C
#define GL_INTENSITY16_EXT 0x804D
#define GL_RGB2_EXT 0x804E
#define GL_RGB4_EXT 0x804F
#define GL_RGB5_EXT 0x8050
#define GL_RGB8_EXT 0x8051
#define GL_RGB10_EXT 0x8052
#define GL_RGB12_EXT 0x8053
#define GL_RGB16_EXT 0x8054
#define GL_RGBA2_EXT 0x8055
#define GL_RGBA4_EXT 0x8056
#define GL_RGB5_A1_EXT 0x8057
#define GL_RGBA8_EXT 0x8058
#define GL_RGB10_A2_EXT 0x8059
#define GL_RGBA12_EXT 0x805A
#define GL_RGBA16_EXT 0x805B
#define GL_TEXTURE_RED_SIZE_EXT 0x805C
#define GL_TEXTURE_GREEN_SIZE_EXT 0x805D
#define GL_TEXTURE_BLUE_SIZE_EXT 0x805E
#define GL_TEXTURE_ALPHA_SIZE_EXT 0x805F
#define GL_TEXTURE_LUMINANCE_SIZE_EXT 0x8060
#define GL_TEXTURE_INTENSITY_SIZE_EXT 0x8061
#define GL_REPLACE_EXT 0x8062
#define GL_PROXY_TEXTURE_1D_EXT 0x8063
#define GL_PROXY_TEXTURE_2D_EXT 0x8064
#define GL_TEXTURE_TOO_LARGE_EXT 0x8065

/* GL_EXT_texture3D */
#define GL_PACK_SKIP_IMAGES_EXT 0x806B
#define GL_PACK_IMAGE_HEIGHT_EXT 0x806C
#define GL_UNPACK_SKIP_IMAGES_EXT 0x806D
#define GL_UNPACK_IMAGE_HEIGHT_EXT 0x806E
#define GL_TEXTURE_3D_EXT 0x806F
#define GL_PROXY_TEXTURE_3D_EXT 0x8070
#define GL_TEXTURE_DEPTH_EXT 0x8071
#define GL_TEXTURE_WRAP_R_EXT 0x8072
#define GL_MAX_3D_TEXTURE_SIZE_EXT 0x8073
BLENT_API void glTexImage3DEXT(GLenum target, GLint level, GLenum internalformat, GLsizei width,
                               GLsizei height, GLsizei depth, GLint border, GLenum format,
                               GLenum type, const void* pixels);
BLENT_API void glTexSubImage3DEXT(GLenum target, GLint level, GLint xoffset, GLint yoffset,
                                  GLint zoffset, GLsizei width, GLsizei height, GLsizei depth,
                                  GLenum format, GLenum type, const void* pixels);

/* GL_EXT_texture_env_combine */
#define GL_COMBINE_EXT 0x8570
#define GL_COMBINE_RGB_EXT 0x8571
#define GL_COMBINE_ALPHA_EXT 0x8572
#define GL_RGB_SCALE_EXT 0x8573
#define GL_ADD_SIGNED_EXT 0x8574
#define GL_INTERPOLATE_EXT 0x8575
#define GL_CONSTANT_EXT 0x8576
#define GL_PRIMARY_COLOR_EXT 0x8577
#define GL_PREVIOUS_EXT 0x8578
#define GL_SOURCE0_RGB_EXT 0x8580
#define GL_SOURCE1_RGB_EXT 0x8581
#define GL_SOURCE2_RGB_EXT 0x8582
#define GL_SOURCE0_ALPHA_EXT 0x8588
#define GL_SOURCE1_ALPHA_EXT 0x8589
#define GL_SOURCE2_ALPHA_EXT 0x858A
#define GL_OPERAND0_RGB_EXT 0x8590
#define GL_OPERAND1_RGB_EXT 0x8591
#define GL_OPERAND2_RGB_EXT 0x8592
#define GL_OPERAND0_ALPHA_EXT 0x8598
#define GL_OPERAND1_ALPHA_EXT 0x8599
#define GL_OPERAND2_ALPHA_EXT 0x859A

/* GL_EXT_texture_lod_bias */
#define GL_MAX_TEXTURE_LOD_BIAS_EXT 0x84FD
#define GL_TEXTURE_FILTER_CONTROL_EXT 0x8500
#define GL_TEXTURE_LOD_BIAS_EXT 0x8501

/* GL_EXT_texture_object */
#define GL_TEXTURE_PRIORITY_EXT 0x8066
#define GL_TEXTURE_RESIDENT_EXT 0x8067
#define GL_TEXTURE_1D_BINDING_EXT 0x8068
#define GL_TEXTURE_2D_BINDING_EXT 0x8069
#define GL_TEXTURE_3D_BINDING_EXT 0x806A
BLENT_API GLboolean glAreTexturesResidentEXT(GLsizei n, const GLuint* textures,
                                             GLboolean* residences);
BLENT_API void glBindTextureEXT(GLenum target, GLuint texture);
BLENT_API void glDeleteTexturesEXT(GLsizei n, const GLuint* textures);
BLENT_API void glGenTexturesEXT(GLsizei n, GLuint* textures);
BLENT_API GLboolean glIsTextureEXT(GLuint texture);
BLENT_API void glPrioritizeTexturesEXT(GLsizei n, const GLuint* textures,
                                       const GLclampf* priorities);

/* GL_EXT_vertex_array */
#define GL_VERTEX_ARRAY_EXT 0x8074
#define GL_NORMAL_ARRAY_EXT 0x8075
#define GL_COLOR_ARRAY_EXT 0x8076
#define GL_INDEX_ARRAY_EXT 0x8077
#define GL_TEXTURE_COORD_ARRAY_EXT 0x8078
#define GL_EDGE_FLAG_ARRAY_EXT 0x8079
#define GL_VERTEX_ARRAY_SIZE_EXT 0x807A
#define GL_VERTEX_ARRAY_TYPE_EXT 0x807B
#define GL_VERTEX_ARRAY_STRIDE_EXT 0x807C
#define GL_VERTEX_ARRAY_COUNT_EXT 0x807D
#define GL_NORMAL_ARRAY_TYPE_EXT 0x807E
#define GL_NORMAL_ARRAY_STRIDE_EXT 0x807F
#define GL_NORMAL_ARRAY_COUNT_EXT 0x8080
#define GL_COLOR_ARRAY_SIZE_EXT 0x8081
#define GL_COLOR_ARRAY_TYPE_EXT 0x8082
#define GL_COLOR_ARRAY_STRIDE_EXT 0x8083
#define GL_COLOR_ARRAY_COUNT_EXT 0x8084
#define GL_INDEX_ARRAY_TYPE_EXT 0x8085
#define GL_INDEX_ARRAY_STRIDE_EXT 0x8086
#define GL_INDEX_ARRAY_COUNT_EXT 0x8087
#define GL_TEXTURE_COORD_ARRAY_SIZE_EXT 0x8088
#define GL_TEXTURE_COORD_ARRAY_TYPE_EXT 0x8089
#define GL_TEXTURE_COORD_ARRAY_STRIDE_EXT 0x808A
#define GL_TEXTURE_COORD_ARRAY_COUNT_EXT 0x808B
#define GL_EDGE_FLAG_ARRAY_STRIDE_EXT 0x808C
#define GL_EDGE_FLAG_ARRAY_COUNT_EXT 0x808D
#define GL_VERTEX_ARRAY_POINTER_EXT 0x808E
#define GL_NORMAL_ARRAY_POINTER_EXT 0x808F
#define GL_COLOR_ARRAY_POINTER_EXT 0x8090
#define GL_INDEX_ARRAY_POINTER_EXT 0x8091
#define GL_TEXTURE_COORD_ARRAY_POINTER_EXT 0x8092
#define GL_EDGE_FLAG_ARRAY_POINTER_EXT 0x8093
BLENT_API void glArrayElementEXT(GLint i);
BLENT_API void glColorPointerEXT(GLint size, GLenum type, GLsizei stride, GLsizei count,
                                 const void* pointer);
BLENT_API void glDrawArraysEXT(GLenum mode, GLint first, GLsizei count);
BLENT_API void glEdgeFlagPointerEXT(GLsizei stride, GLsizei count, const GLboolean* pointer);
BLENT_API void glGetPointervEXT(GLenum pname, void** params);
BLENT_API void glIndexPointerEXT(GLenum type, GLsizei stride, GLsizei count, const void* pointer);
BLENT_API void glNormalPointerEXT(GLenum type, GLsizei stride, GLsizei count, const void* pointer);
BLENT_API void glTexCoordPointerEXT(GLint size, GLenum type, GLsizei stride, GLsizei count,
                                    const void* pointer);
BLENT_API void glVertexPointerEXT(GLint size, GLenum type, GLsizei stride, GLsizei count,
                                  const void* pointer);

/* GL_NV_texgen_reflection */
#define GL_NORMAL_MAP_NV 0x8511
#define GL_REFLECTION_MAP_NV 0x8512

/* GL_SGIS_generate_mipmap */
#define GL_GENERATE_MIPMAP_SGIS 0x8191
#define GL_GENERATE_MIPMAP_HINT_SGIS 0x8192

/* GL_SGIS_texture_border_clamp */
#define GL_CLAMP_TO_BORDER_SGIS 0x812D

/* GL_SGIS_texture_edge_clamp */
#define GL_CLAMP_TO_EDGE_SGIS 0x812F

/* GL_SGIS_texture_lod */
#define GL_TEXTURE_MIN_LOD_SGIS 0x813A
#define GL_TEXTURE_MAX_LOD_SGIS 0x813B
#define GL_TEXTURE_BASE_LEVEL_SGIS 0x813C
#define GL_TEXTURE_MAX_LEVEL_SGIS 0x813D

#endif /* BLENT_GL_EXTENSIONS_H */
