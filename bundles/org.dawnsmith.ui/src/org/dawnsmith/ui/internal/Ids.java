package org.dawnsmith.ui.internal;

/** The ids of the IDE's contributions. */
public final class Ids {
  public static final String BUNDLE = "org.dawnsmith.ui";
  public static final String NATURE = BUNDLE + ".nature";
  public static final String BUILDER = BUNDLE + ".builder";
  public static final String PROBLEM_MARKER = BUNDLE + ".problem";
  public static final String PERSPECTIVE = BUNDLE + ".perspective";
  public static final String GAMES_PAGE = BUNDLE + ".games";
  public static final String MOD_EDITOR = BUNDLE + ".modEditor";
  public static final String BUILD_VIEW = BUNDLE + ".build";
  public static final String MAP_EDITOR = BUNDLE + ".mapEditor";
  public static final String ASSET_EDITOR = BUNDLE + ".assetEditor";
  public static final String SCRIPT_OUTLINE_VIEW = BUNDLE + ".scriptOutline";
  public static final String OUTLINE_VIEW = BUNDLE + ".outline";
  public static final String INSPECTOR_VIEW = BUNDLE + ".inspector";
  public static final String GROUPS_VIEW = BUNDLE + ".groups";
  public static final String CHANGES_VIEW = BUNDLE + ".changes";
  public static final String ASSETS_VIEW = BUNDLE + ".assets";
  public static final String ADD_ASSETS_COMMAND = BUNDLE + ".addAssets";

  private Ids() {}
}
