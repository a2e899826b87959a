title: Clustering with k-means
parts:
  assign_clusters: {points: 3}
  update_centroids: {points: 3}
  kmeans: {points: 4, uses: [assign_clusters, update_centroids]}
