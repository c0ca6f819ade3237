package org.dawnsmith.lua.internal.syntax;

/**
 * Why a text does not compile.
 *
 * @param span ends on the line that Lua names
 */
public record SyntaxError(Span span, String message) {}
