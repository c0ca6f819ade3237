package org.dawnsmith.lua.internal.syntax;

/**
 * Why Lua refuses a text.
 *
 * @param token the last one that Lua has read by then, which orders errors
 * @param span ends on the line that Lua names
 */
public record SyntaxError(int token, Span span, String message) {}
