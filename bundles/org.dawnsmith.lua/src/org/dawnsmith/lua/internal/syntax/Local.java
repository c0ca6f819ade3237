package org.dawnsmith.lua.internal.syntax;

/** A local variable or a parameter. The parser fills it in; afterwards it does not change. */
public final class Local {
  private final int id;
  private final String name;
  private final int token;
  private boolean reassigned;
  private int uses;
  private int visibleFrom = Integer.MAX_VALUE;
  private int visibleTo = Integer.MAX_VALUE;

  Local(int id, String name, int token) {
    this.id = id;
    this.name = name;
    this.token = token;
  }

  /** Its place in {@link Chunk#locals}. */
  public int id() {
    return id;
  }

  public String name() {
    return name;
  }

  /** The token that declares it. For an implicit {@code self}, that is the method's parenthesis. */
  public int token() {
    return token;
  }

  public boolean isReassigned() {
    return reassigned;
  }

  /** How often it is named after its declaration. */
  public int uses() {
    return uses;
  }

  public boolean isVisibleAt(int offset) {
    return visibleFrom <= offset && offset <= visibleTo;
  }

  int visibleFrom() {
    return visibleFrom;
  }

  void noteUse() {
    uses++;
  }

  void noteAssignment() {
    reassigned = true;
  }

  void showFrom(int offset) {
    visibleFrom = offset;
  }

  void hideAfter(int offset) {
    visibleTo = offset;
  }
}
