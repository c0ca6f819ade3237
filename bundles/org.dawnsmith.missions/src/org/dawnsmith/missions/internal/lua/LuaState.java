package org.dawnsmith.missions.internal.lua;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import party.iroiro.luajava.JFunction;
import party.iroiro.luajava.Lua;
import party.iroiro.luajava.LuaException;
import party.iroiro.luajava.lua54.Lua54;

/**
 * One Lua interpreter with our own Lua files in it. Values cross as copies, so no script ever holds
 * a Java object.
 */
public final class LuaState implements AutoCloseable {
  private static final byte BYTECODE_MARK = 0x1B;

  /** More than our files nest their results; a script cannot make the copy endless. */
  private static final int DEEPEST = 8;

  private final Lua lua;

  /** Source text, which reaches Lua as a function; or as nil and the syntax error. */
  public record Chunk(byte[] source, String name) {
    /** The file {@code name.lua} beside a class. */
    public static Chunk resource(Class<?> neighbour, String name) {
      try (InputStream in = Objects.requireNonNull(neighbour.getResourceAsStream(name + ".lua"))) {
        return new Chunk(in.readAllBytes(), "=" + name);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** A function for Lua to call with one value. A refusal reaches Lua as nil and its message. */
  @FunctionalInterface
  public interface Service {
    Optional<?> call(Optional<Object> argument);
  }

  /**
   * Runs our files in order. Each gets the host and the results of those before it, and the last
   * returns the functions for {@link #call}.
   */
  public LuaState(Map<String, Object> host, Chunk... files) {
    lua = start();
    lua.openLibraries();
    push(host);
    for (Chunk file : files) {
      int arguments = lua.getTop();
      lua.checkStack(arguments + 1);
      lua.load(direct(file.source), file.name);
      IntStream.rangeClosed(1, arguments).forEach(lua::pushValue);
      lua.pCall(arguments, 1);
    }
  }

  /**
   * The sandbox of a mission. It asks its host for {@code find(module)} and {@code
   * compile(module)}.
   */
  public static Chunk sandbox() {
    return Chunk.resource(LuaState.class, "sandbox");
  }

  /** The table that a function gives, else an empty one. It must catch the errors of scripts. */
  public LuaTableCopy call(String function, Object... arguments) {
    int top = lua.getTop();
    try {
      lua.getField(top, function);
      Stream.of(arguments).forEach(this::push);
      lua.pCall(lua.getTop() - top - 1, 1);
      return lua.isTable(top + 1) ? table(top + 1, 0) : LuaTableCopy.EMPTY;
    } finally {
      lua.setTop(top);
    }
  }

  @Override
  public void close() {
    lua.close();
  }

  private static Lua start() {
    try {
      return new Lua54();
    } catch (LinkageError e) {
      throw new Refusal(
          Problem.error("Lua's native library does not load on this machine: " + e), e);
    }
  }

  private static ByteBuffer direct(byte[] bytes) {
    return ByteBuffer.allocateDirect(bytes.length).put(bytes).flip();
  }

  private int serve(Service service) {
    int top = lua.getTop();
    try {
      service
          .call(top == 0 ? Optional.empty() : read(1, 0))
          .ifPresentOrElse(this::push, lua::pushNil);
    } catch (Refusal refused) {
      lua.pushNil();
      push(refused.problem().message());
    }
    return lua.getTop() - top;
  }

  private void push(Object value) {
    lua.checkStack(4);
    switch (value) {
      case Boolean flag -> lua.push(flag.booleanValue());
      case Double number -> lua.push(number);
      case Number whole -> lua.push(whole.longValue());
      case String text when LuaText.isPlain(text) -> lua.push(text);
      case String text -> {
        lua.load("return " + LuaText.literal(text));
        lua.pCall(0, 1);
      }
      case List<?> items -> {
        lua.newTable();
        for (int index = 0; index < items.size(); index++) {
          push(Objects.requireNonNull(items.get(index)));
          lua.rawSetI(-2, index + 1);
        }
      }
      case LuaTableCopy table -> push(table.fields());
      case Map<?, ?> fields -> {
        lua.newTable();
        fields.forEach(
            (key, field) -> {
              push(Objects.requireNonNull(key));
              push(Objects.requireNonNull(field));
              lua.rawSet(-3);
            });
      }
      case Service service -> lua.push((JFunction) caller -> serve(service));
      case Chunk chunk -> compile(chunk);
      default -> throw new IllegalArgumentException(value.getClass() + " has no form in Lua");
    }
  }

  private void compile(Chunk chunk) {
    int top = lua.getTop();
    try {
      if (chunk.source.length > 0 && chunk.source[0] == BYTECODE_MARK) {
        throw new LuaException(LuaException.LuaError.SYNTAX, "attempt to load a binary chunk");
      }
      lua.load(direct(chunk.source.length == 0 ? new byte[] {' '} : chunk.source), chunk.name);
    } catch (LuaException e) {
      lua.setTop(top);
      lua.pushNil();
      push(String.valueOf(e.getMessage()));
    }
  }

  private Optional<Object> read(int index, int depth) {
    return switch (lua.type(index)) {
      case BOOLEAN -> Optional.of(lua.toBoolean(index));
      case NUMBER ->
          lua.isInteger(index)
              ? Optional.of(lua.toInteger(index))
              : Optional.of(lua.toNumber(index));
      case STRING ->
          Optional.of(
              lua.rawLength(index) == 0
                  ? ""
                  : LuaText.decode(Objects.requireNonNull(lua.toDirectBuffer(index))));
      case TABLE -> depth < DEEPEST ? Optional.of(table(index, depth)) : Optional.empty();
      case null, default -> Optional.empty();
    };
  }

  private LuaTableCopy table(int index, int depth) {
    var fields = new HashMap<Object, Object>();
    lua.checkStack(3);
    lua.pushNil();
    while (lua.next(index) != 0) {
      int top = lua.getTop();
      read(top - 1, DEEPEST)
          .ifPresent(key -> read(top, depth + 1).ifPresent(value -> fields.put(key, value)));
      lua.pop(1);
    }
    return new LuaTableCopy(fields);
  }
}
