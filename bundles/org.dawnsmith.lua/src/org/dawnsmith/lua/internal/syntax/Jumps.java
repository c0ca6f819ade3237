package org.dawnsmith.lua.internal.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;

/** The labels and gotos of one function. A {@code break} is a goto to the end of its loop. */
final class Jumps {
  private static final String BREAK = TokenKind.BREAK.text();
  private static final int MAX_ENTRIES = Short.MAX_VALUE;

  private final Cursor cursor;
  private final SequencedMap<String, Integer> labels = new LinkedHashMap<>();
  private final List<Goto> pending = new ArrayList<>();
  private final Deque<Block> blocks = new ArrayDeque<>();

  /**
   * @param locals how many are in scope at the jump
   */
  private record Goto(String label, int token, int locals) {}

  private record Block(int locals, int labels, int pending, boolean loop) {}

  Jumps(Cursor cursor) {
    this.cursor = cursor;
  }

  void enter(int locals, boolean loop) {
    blocks.push(new Block(locals, labels.size(), pending.size(), loop));
  }

  /** Returns how many locals were in scope before the block. */
  int leave() {
    Block block = blocks.pop();
    while (labels.size() > block.labels) {
      labels.pollLastEntry();
    }
    if (pending.size() > block.pending) {
      List<Goto> escaping = pending.subList(block.pending, pending.size());
      escaping.removeIf(jump -> block.loop && jump.label.equals(BREAK));
      escaping.replaceAll(jump -> new Goto(jump.label, jump.token, block.locals));
    }
    if (blocks.isEmpty() && !pending.isEmpty()) {
      Goto lost = pending.getFirst();
      fail(
          lost.label.equals(BREAK)
              ? "break outside a loop"
              : "no visible label '" + lost.label + "' for the goto",
          lost.token);
    }
    return block.locals;
  }

  /** Takes the token of a {@code break}, or of the name after a {@code goto}. */
  void jump(int token, int locals) {
    String label = cursor.tokens().name(token);
    if (!labels.containsKey(label) && hasRoom(pending.size())) {
      pending.add(new Goto(label, token, locals));
    }
  }

  /**
   * @param last whether it ends its block, whose locals are then out of scope
   */
  void label(int token, List<Local> inScope, boolean last) {
    String name = cursor.tokens().name(token);
    if (!hasRoom(labels.size())) {
      return;
    }
    Integer twin = labels.putIfAbsent(name, token);
    if (twin != null) {
      fail("label '" + name + "' is already defined", twin);
    }
    Block block = blocks.element();
    List<Goto> inBlock = pending.subList(block.pending, pending.size());
    for (Goto jump : inBlock) {
      if (!last && jump.label.equals(name) && jump.locals < inScope.size()) {
        fail(
            "a jump into the scope of local '" + inScope.get(jump.locals).name() + "' by the goto",
            jump.token);
      }
    }
    inBlock.removeIf(jump -> jump.label.equals(name));
  }

  private boolean hasRoom(int count) {
    if (count == MAX_ENTRIES) {
      cursor.fail("too many labels or gotos (limit is " + MAX_ENTRIES + ")");
    }
    return count < MAX_ENTRIES;
  }

  private void fail(String message, int cause) {
    if (cursor.isFirstError(cursor.at())) {
      cursor.fail(message + " at line " + cursor.line(cause));
    }
  }
}
