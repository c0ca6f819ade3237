package org.dawnsmith.authoring.internal.profile;

import java.util.List;
import org.dawnsmith.scene.internal.vertices.DeclarationTable.Element;

/** The three ways in which the game can draw a part of an own model. */
public enum MaterialKind {
  STANDARD("plain materials", 123, 3, 48),
  VERTEX_COLOURS("vertex colours", 125, 2, 32),
  CUT_OUT("cut-outs", 127, 3, 0);

  private static final Element POSITION = new Element(0, 0, 11);
  private static final Element UV = new Element(5, 0, 10);
  private static final Element NORMAL = new Element(3, 0, 11);
  private static final Element TANGENT = new Element(6, 0, 11);
  private static final Element COLOUR = new Element(8, 0, 5);

  private final String label;
  private final int declaration;
  private final int slots;
  private final int constantBytes;

  MaterialKind(String label, int declaration, int slots, int constantBytes) {
    this.label = label;
    this.declaration = declaration;
    this.slots = slots;
    this.constantBytes = constantBytes;
  }

  public String label() {
    return label;
  }

  /** The id of its vertex layout. */
  public int declaration() {
    return declaration;
  }

  /** The bytes of a vertex in the stream that starts with the position. */
  public int positionStride() {
    return this == CUT_OUT ? 12 : 8;
  }

  public int attributeStride() {
    return switch (this) {
      case STANDARD -> 20;
      case VERTEX_COLOURS -> 24;
      case CUT_OUT -> 16;
    };
  }

  int slots() {
    return slots;
  }

  /** The size of its separate constant buffer; 0 if it gets none. */
  int constantBytes() {
    return constantBytes;
  }

  /** Whether a declaration's four streams are those that an import writes. */
  boolean isLaidOutAs(List<List<Element>> declared) {
    return declared.subList(0, 2).equals(streams())
        && declared.stream().skip(2).allMatch(List::isEmpty);
  }

  private List<List<Element>> streams() {
    return switch (this) {
      case STANDARD -> List.of(List.of(POSITION), List.of(UV, NORMAL, TANGENT));
      case VERTEX_COLOURS -> List.of(List.of(POSITION), List.of(UV, NORMAL, TANGENT, COLOUR));
      case CUT_OUT -> List.of(List.of(POSITION, UV), List.of(NORMAL, TANGENT));
    };
  }
}
