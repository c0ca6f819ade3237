package org.dawnsmith.live.questions;

/**
 * A connection that answers questions. At each poll it looks at what is asked, passes that on to
 * the game, and gives each open {@link GameRequest} its answer once that has come. Bones and
 * screens go into its {@link org.dawnsmith.live.GameState}.
 */
public interface Answerer {
  /** The same instance for as long as the connection lives. Any thread may call this. */
  Questions questions();
}
