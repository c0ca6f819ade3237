package org.dawnsmith.lua.internal.syntax;

/** A local variable or a parameter. The parser fills it in; afterwards it does not change. */
public final class Local {
  private final int id;
  private final String name;
  private final int token;
  private final int depth;
  private boolean constant;
  private boolean closing;
  private boolean reassigned;
  private int uses;
  private int visibleFrom = Integer.MAX_VALUE;
  private int visibleTo = Integer.MAX_VALUE;

  Local(int id, String name, int token, int depth) {
    this.id = id;
    this.name = name;
    this.token = token;
    this.depth = depth;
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

  /** How many functions are around it, the file's own included. */
  int depth() {
    return depth;
  }

  boolean isConstant() {
    return constant;
  }

  boolean isClosing() {
    return closing;
  }

  void setAttribute(String attribute) {
    constant = attribute.equals("const");
    closing = attribute.equals("close");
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
